package org.tiltwalk.cli.graph;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltwalk.cli.Cli;

/** Files that invite a wrong reading, with counts from enumeration. */
class GraphInputCasesTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "::", quoteCharacter = '`', textBlock = """
            tree         :: "V1" "V2" / "1" 2 3 / "2" 3 1 / "3" 1 2                              :: 3
            tree         :: 1 2 3 / 2 3 1 / 3 1 2                                                :: 11
            tree         :: a\tNew York\t{'weight': 2} / New York\tc\t{'x': 'p, q', 'weight': 3} :: 6
            tree         :: a,b,{'weight': 2, 'in': {'weight': 9}} / b,c,{'weight': np.float64(3.0)} :: 6
            tree         :: (0, 0) (0, 1) {} / (0, 1) (1, 1) {} / (1, 1) (0, 0) {}               :: 3
            tree         :: (0, 0) (0, 1) / (0, 1) (1, 1) / (1, 1) (0, 0)                        :: 3
            tree         :: %%MatrixMarket matrix coordinate unsigned-integer symmetric / 2 2 1 / 2 1 7 :: 7
            tree --unweighted :: %%MatrixMarket matrix coordinate real symmetric / 3 3 3 / 2 1 4 / 3 1 0 / 3 2 5 :: 1
            tree --unweighted :: %%MatrixMarket matrix array real symmetric / 3 3 / 0 / 4 / 0 / 0 / 5 / 0 :: 1
            tree --input-format metis  :: 3 3 10 0 / 7 2 3 / 8 1 3 / 9 1 2                       :: 3
            tree --input-format matrix :: 0 2 3 / 0 0 5 / 0 0 0                                  :: 31
            tree --input-format matrix :: 0 0 0 / 2 0 0 / 3 5 0                                  :: 31
            tree --input-format matrix :: 0 2 3 / 2.0000000000000004 0 5 / 3 5 0                 :: 31
            tree --input-format matrix :: ,c,a,b / a,3,0,2 / b,5,2,0 / c,0,3,5                   :: 31
            tree --input-format matrix --unweighted  :: 0 2 0 / 2 0 5 / 0 5 0                    :: 1
            tree --input-format matrix --log-weights :: 0 0 0 / 0 0 0 / 0 0 0                    :: 3
            arborescence --input-format matrix --root r :: ,r,a,b / r,0,2,3 / a,0,0,5 / b,0,7,0  :: 37
            tree --input-format matrix :: "","X7","X9" / "7",0,4 / "9",4,0                       :: 4
            tree --weight 2 :: a b 1 old / b c 2 new                                             :: 2
            matching     :: v1 v2 / v3 v4                                                        :: 1
            euler --input-format matrix :: 0 1 1 / 1 0 1 / 1 1 0                                 :: 3
            """)
    void counts(String model, String text, double count) {
        assertThat(Cli.piping(text, "count " + model + " -").number()).as(text).isCloseTo(count, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "::", quoteCharacter = '`', textBlock = """
            tree        :: 0 2 3 / 2 0 5 / 3 5 0                        :: --input-format matrix :: 31
            tree        :: a,b,c / 0,2,3 / 2,0,5 / 3,5,0                :: --input-format matrix :: 31
            tree        :: ,a,b,c / a,0,2,3 / b,2,0,5 / c,3,5,0         :: --input-format matrix :: 31
            tree        :: source,target,key / a,b,0 / a,c,0 / a,c,1 / b,c,0 :: --unweighted    :: 5
            tree        :: 0 5 / 5 0                                    :: --input-format matrix :: 5
            tree --unweighted :: 0 1 1 1 / 1 0 1 1 / 1 1 0 1 / 1 1 1 0  :: --input-format matrix :: 16
            ising --log :: 0 0.5 -1 / 0.5 0 2 / -1 2 0                  :: --input-format matrix :: 3.5439063439
            tree        :: 0 1 2 / 2 0 3 / 1 2 0                        :: --input-format edges  :: 6
            tree        :: 1 2 2 / 2 1 2 / 2 3 3 / 3 2 3 / 3 1 5        :: --merge-reverse       :: 31
            tree        :: 1 2 2 / 2 1 3                                :: --multigraph          :: 5
            tree        :: a b {'strength': 90} / b c {'strength': 5}   :: --unweighted          :: 1
            tree --unweighted :: a b friend / b c foe                   :: --columns 0,1         :: 1
            tree        :: 0,0,1 / 1,0,2 / 2,1,2 / 3,2,3                :: --columns 1,2 --unweighted :: 3
            tree        :: u,v / ann,bob / bob,cy                       :: --header              :: 1
            tree        :: 0,1,2 / ann,bob,2 / bob,cy,3                 :: --header              :: 6
            tree        :: 0,1,2 / 1,2,2 / 2,3,3 / 3,4,1 / 4,5,1        :: --header              :: 6
            tree --input-format matrix :: 0 2 3 / 1 0 5 / 3 5 0         :: --multigraph          :: 108
            tree --input-format matrix :: 0 2 0 / 2 0 5 / 3 5 0         :: --merge-reverse       :: 31
            euler --input-format matrix :: 0 2 / 2 0                    :: --unweighted          :: 1
            """)
    void asksAndItsRemedyWorks(String model, String text, String remedy, double count) {
        Cli.piping(text, "count " + model + " -").isRefused(remedy);
        assertThat(Cli.piping(text, "count " + model + " - " + remedy).number()).isCloseTo(count, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "::", quoteCharacter = '`', textBlock = """
            count tree          :: Boston Albany {} / Boston New York {} / Albany New Haven {} :: line 2
            count euler         :: Boston Albany / Albany New Haven / New Haven Boston         :: line 2
            best ising --energy :: # vartype=BINARY / 0 0 1 / 1 1 1 / 0 1 2                    :: --qubo
            best ising --qubo :: # vartype=SPIN / 0 0 1 / 1 1 1 / 0 1 2                        :: --energy
            count tree          :: % bip unweighted / 1 1 / 1 2 / 2 1                          :: bipartite
            count tree          :: # weight source target / 5 0 1 / 7 1 2                      :: a comment names
            count tree          :: a #b 1 / #b c 2 / a c 3                                     :: line 2: could be
            count tree          :: a b {'weight': 2, 'weight': 3}                              :: a second 'weight'
            count tree --input-format matrix :: 0 2 3 / 2 0 5                                  :: is square
            count tree --input-format matrix :: 0 -2 / -2 0                                    :: negative
            count tree --input-format matrix :: 0 2 3 / 2 0 NA / 3 5 0                         :: write 0 for no edge
            count tree --input-format matrix :: ,a,b / c,0,2 / d,2,0                           :: differ in name
            """)
    void refuses(String command, String text, String cause) {
        Cli.piping(text, command + " -").isRefused(cause);
    }

    @Test
    void threeCouplingsAreAListAndADiagonalIsAField() {
        assertThat(Cli.piping("# vartype=SPIN / 0 1 -1 / 1 2 -1 / 0 2 -1", "count ising -")
                        .number())
                .isCloseTo(6 * Math.E + 2 * Math.exp(-3), within(1e-9));
        assertThat(Cli.piping("0.5 2 / 2 0", "count ising - --input-format matrix")
                        .number())
                .isCloseTo(4 * Math.cosh(0.5) * Math.cosh(2), within(1e-9));
    }

    @Test
    void minusInfinityIsNoEdgeAmongLogWeights() {
        String command = "count arborescence - --input-format matrix --log-weights --root 0";
        double none = Double.NEGATIVE_INFINITY;
        double expected = Math.exp(1) + Math.exp(3);
        assertThat(Cli.piping("-inf 1 0 / -inf -inf 2 / -inf -inf -inf", command)
                        .number())
                .isCloseTo(expected, within(1e-9));
        assertThat(Cli.piping(npy(none, 1, 0, none, none, 2, none, none, none), command)
                        .number())
                .isCloseTo(expected, within(1e-9));
        Cli.piping("0 inf / inf 0", "count tree - --input-format matrix").isRefused("not finite");
    }

    @Test
    void aCommentMayFollowADictionary() {
        assertThat(Cli.piping("a b {'weight': 2} # a bridge / b c {'weight': 3}", "count tree -")
                        .number())
                .isEqualTo(6);
    }

    @Test
    void aNumPyMatrix() {
        byte[] array = npy(0, 2, 3, 2, 0, 5, 3, 5, 0);
        assertThat(Cli.piping(array, "count tree - --input-format matrix").lines())
                .containsExactly("31");
    }

    @Test
    void aLargeListThatIsMostlyTwoWayIsAskedAbout() {
        String path = IntStream.range(0, 60_000)
                .mapToObj(i -> i + " " + (i + 1) + (i % 4 == 0 ? "" : "\n" + (i + 1) + " " + i))
                .collect(Collectors.joining("\n"));
        Cli.piping(path, "count tree -").isRefused("--merge-reverse");
    }

    @Test
    void mostlyTwoWayGraphMl() {
        String graph = graphMl("directed", "1 2 w=2", "2 1 w=2", "2 3 w=3", "3 2 w=3", "3 1 w=5");
        Cli.piping(graph, "count tree - --input-format graphml").isRefused("--merge-reverse");
        assertThat(Cli.piping(graph, "count tree - --input-format graphml --merge-reverse")
                        .lines())
                .containsExactly("31");
    }

    @Test
    void caseTellsAttributesApart() {
        String command = "count tree - --input-format graphml";
        String graph = graphMl("undirected", "1 2 w=2 W=10", "2 3 W=10 w=2", "3 1 w=2 W=10");
        assertThat(Cli.piping(graph, command + " --weight weight").lines()).containsExactly("12");
        assertThat(Cli.piping(graph, command + " --weight Weight").lines()).containsExactly("300");
        Cli.piping(graphMl("undirected", "1 2 w=2", "2 3 W=10"), command).isRefused("'Weight', 'weight'");
    }

    @Test
    void entities() {
        String graph = graphMl("undirected", "1 2 w=2 note=" + "&amp;".repeat(100_001), "2 3 w=3");
        assertThat(Cli.piping(graph, "count tree - --input-format graphml").lines())
                .containsExactly("6");
        String gml = "graph [ node [ id 1 label \"Z&uuml;rich\" ] node [ id 2 label \"&Aring;&yuml;\" ]"
                + " edge [ source 1 target 2 ] ]";
        assertThat(Cli.piping(gml, "marginals tree - --input-format gml --format csv")
                        .out())
                .contains("Zürich,Åÿ");
    }

    /** Vertices 1 to 3, and edges such as {@code 1 2 w=5}. The keys w and W are the attributes weight and Weight. */
    private static String graphMl(String direction, String... edges) {
        StringBuilder text =
                new StringBuilder("<graphml><key id='w' attr.name='weight'/><key id='W' attr.name='Weight'/>"
                        + "<graph edgedefault='" + direction + "'><node id='1'/><node id='2'/><node id='3'/>");
        for (String edge : edges) {
            text.append(edge.replaceAll(" (\\w+)=(\\S+)", "<data key='$1'>$2</data>")
                            .replaceFirst("(\\d) (\\d)", "<edge source='$1' target='$2'>"))
                    .append("</edge>");
        }
        return text + "</graph></graphml>";
    }

    private static byte[] npy(double... square) {
        byte[] header = "{'descr': '<f8', 'fortran_order': False, 'shape': (3, 3), }\n".getBytes(US_ASCII);
        ByteBuffer bytes =
                ByteBuffer.allocate(10 + header.length + 8 * square.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put((byte) 0x93).put("NUMPY\1\0".getBytes(US_ASCII)).putShort((short) header.length);
        bytes.put(header).asDoubleBuffer().put(square);
        return bytes.array();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "::", textBlock = """
            LGL            :: # a / b 1 / c 1 / d 1 / # b / c 1 / d 1 / # c / d 1
            LGL            :: # 0 / 1 2 / 2 4 / 3 1 / # 1 / 2 3 / # 2 / 3 5
            LGL            :: # a / x 1 / y 1 / # b / x 1 / y 2
            DIMACS         :: p edge 3 3 / e 1 2 / e 2 3 / e 1 3
            DIMACS         :: c a triangle / p sp 3 3 / a 1 2 1 / a 2 3 1 / a 1 3 1
            Pajek          :: *Vertices 3 / *Edges / 1 2 / 2 3
            adjacency list :: a b c d / b c d / c d
            """)
    void anotherFormatIsRefusedWhateverItsWeights(String format, String text) {
        for (String weights : new String[] {"", " --unweighted"}) {
            Cli.piping(text, "count tree -" + weights).isRefused(format);
        }
    }
}
