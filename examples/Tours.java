import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tiltwalk.euler.EulerTours;
import org.tiltwalk.euler.Shuffler;
import org.tiltwalk.graph.Graph;

/** Draws a de Bruijn sequence as an Eulerian tour, and shuffles DNA so that it keeps its dinucleotides. */
public final class Tours {
    private Tours() {}

    public static void main(String[] args) {
        // Edge e is a word of five bits, and goes from its first four to its last four.
        int[] from = IntStream.range(0, 32).map(e -> e / 2).toArray();
        int[] to = IntStream.range(0, 32).map(e -> e % 16).toArray();
        EulerTours tours = EulerTours.of(Graph.of(16, from, to));
        String bits = Arrays.stream(tours.sampler(42).sample())
                .mapToObj(e -> Integer.toString(e % 2))
                .collect(Collectors.joining());
        System.out.println(bits + " is one of " + tours.exactCount().orElseThrow());

        Shuffler shuffler = Shuffler.of(2, 42, (byte) 'N');
        byte[] sequence = "GATTACAGCATGGCTANNNNACGTTAGCCATA".getBytes(US_ASCII);
        for (int draw = 0; draw < 3; draw++) {
            System.out.println(new String(shuffler.shuffle(sequence, 0, draw), US_ASCII));
        }
    }
}
