package org.tiltwalk.cli.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.cli.Cli;

class IsingFamilyTest {
    private static final String TRIANGLE = "0 1 -1 / 1 2 -1 / 0 2 -1";

    @TempDir
    private Path folder;

    @Test
    void aFieldHasNoFactorOfTwo() {
        assertThat(marginals("s s 0.5", "")).containsExactly(new double[] {0.731058578630}, within(1e-12));
        assertThat(marginals("s s -0.5", "--energy")).containsExactly(new double[] {0.731058578630}, within(1e-12));
        assertThat(Cli.piping("s s 0.5", "count ising -").number()).isCloseTo(2.255251930413, within(1e-11));
    }

    @Test
    void countsDoNotOverflow() {
        assertThat(Cli.piping(TRIANGLE, "count ising - --log").number()).isCloseTo(2.797846120887, within(1e-11));
        assertThat(Cli.piping(TRIANGLE, "count ising - --log --beta 1000").number())
                .isCloseTo(1001.791759469, within(1e-8));
    }

    @Test
    void integerNamesAreInNumericOrder() {
        assertThat(Cli.piping("10 10 0.5 / 9 9 -1", "best ising -").lines()).containsExactly("1");
        assertThat(Cli.piping("10 10 0.5 / x x -1", "best ising -").lines()).containsExactly("0");
    }

    @Test
    void pinsReachTheNeighbours() {
        assertThat(marginals("a b 0.5", "--include 0"))
                .containsExactly(new double[] {1, 0.731058578630}, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "chain", "localize", "glauber", "cluster", "jumps", "tempering --spin-sweeps 20"})
    void everyMethodReportsTheMeanEnergyAndMagnetization(String method) throws IOException {
        Path stats = folder.resolve("stats.json");
        String command = "sample ising - --draws 2000 --seed 1 --method " + method + " --stats";
        assertThat(Cli.piping("a b 1 / c c 0.5", command, stats).lines()).hasSize(2000);
        String json = Files.readString(stats);
        assertThat(find(json, "\"energy\":")).isCloseTo(-Math.tanh(1) - 0.5 * Math.tanh(0.5), within(0.08));
        assertThat(find(json, "\"magnetization\":")).isCloseTo(Math.tanh(0.5) / 3, within(0.07));
    }

    @Test
    void aDenseModelIsEstimatedAndSaysSo() throws IOException {
        Path model = folder.resolve("sk.txt");
        Path stats = folder.resolve("stats.json");
        assertThat(Cli.run("generate sk 60 --seed 1 --output", model).lines()).isEmpty();
        Cli.run("count ising", model).isRefused("limit");
        Cli.run("sample ising --method exact", model).isRefused("limit");
        Cli.run("sample ising --method chain", model).isRefused("exact oracle");
        assertThat(Cli.run("best ising --seed 1 --spin-sweeps 500", model).err())
                .contains("not proved best");
        Cli marginals = Cli.run("marginals ising --beta 0.5 --seed 1 --format csv", model);
        assertThat(marginals.out()).startsWith("item,vertex,standard_error,probability");
        assertThat(marginals.lastColumn()).hasSize(60);
        for (String method : new String[] {"auto", "localize"}) {
            Cli sample =
                    Cli.run("sample ising --beta 0.5 --draws 64 --seed 1 --method " + method, model, "--stats", stats);
            assertThat(sample.err()).contains("approximate");
            assertThat(find(Files.readString(stats), "\"energy_per_spin\":")).isCloseTo(-0.25, within(0.06));
        }
        assertThat(Cli.run("sample ising --beta 3 --method localize", model).status())
                .isEqualTo(1);
    }

    @Test
    void aQuboAnswersEveryQuestion() throws IOException {
        // The energies of 00, 10, 01 and 11 are 0, -1, 2 and -2.
        String qubo = "# vartype=BINARY / 0 0 -1 / 1 1 2 / 0 1 -3";
        double total = 1 + Math.exp(1) + Math.exp(-2) + Math.exp(2);
        assertThat(Cli.piping(qubo, "count ising - --qubo").number()).isCloseTo(total, within(1e-10));
        assertThat(marginals(qubo, "--qubo")[1]).isCloseTo((Math.exp(-2) + Math.exp(2)) / total, within(1e-11));
        Cli best = Cli.piping(qubo, "best ising - --qubo");
        assertThat(Cli.piping("a b -1\na a -1", "best ising - --beta 0").lines())
                .containsExactly("1");
        Cli.piping(qubo, "best ising - --qubo --energy").isRefused("--energy", "without --qubo");
        assertThat(best.lines()).containsExactly("0 1");
        assertThat(best.err()).contains("energy -2.0, proved");
        assertThat(Cli.piping(qubo, "sample ising - --qubo --beta 50 --exclude 1 --format indices")
                        .lines())
                .containsExactly("0");
        List<String> observed = Cli.piping(qubo, "observe ising - --qubo --beta 50 --format csv")
                .lines();
        assertThat(observed.getFirst()).contains("specific_heat_se,overlap_squared,overlap_squared_se,method");
        assertThat(find(observed.get(1), "50.0,")).isCloseTo(-1, within(1e-12));
        Path draws = Files.writeString(folder.resolve("draws.txt"), "0 1\n");
        assertThat(Cli.piping(qubo, "score ising - --qubo", draws).number())
                .isCloseTo(2 - Math.log(total), within(1e-11));
    }

    @Test
    void aColdPlanarGlassNeedsNoOption() {
        Random random = new Random(1);
        String glass = Cli.run("generate grid 20").lines().stream()
                .map(edge -> edge + " " + random.nextGaussian())
                .collect(Collectors.joining(" / "));
        Cli sample = Cli.piping(glass, "sample ising - --beta 3 --seed 1");
        assertThat(sample.lines()).hasSize(1);
        assertThat(sample.err()).doesNotContain("approximate");
        assertThat(Cli.piping(glass, "best ising -").err()).contains(", proved best");
        assertThat(marginals(glass, "--beta 3")).containsOnly(0.5);
        Cli.piping(glass, "sample ising - --method reveal").isRefused("exact oracle");
    }

    @Test
    void sweepsNeedAChain() {
        Cli.piping(TRIANGLE, "sample ising - --spin-sweeps 5").isRefused("--spin-sweeps", "glauber");
    }

    @Test
    void aChainThatCannotConvergeNamesOptionsThatWork() {
        String magnets = "a b 20 / c d 20 / e f 20 / a c 0.1";
        Cli stuck = Cli.piping(magnets, "sample ising - --method glauber --seed 1");
        assertThat(stuck.status()).isEqualTo(1);
        assertThat(stuck.err()).contains("--method auto", "--method glauber --spin-sweeps N");
        for (String question : new String[] {"sample", "marginals", "observe"}) {
            for (String remedy : new String[] {"--method auto", "--method glauber --spin-sweeps 10"}) {
                assertThat(Cli.piping(magnets, question + " ising - --seed 1 " + remedy)
                                .lines())
                        .isNotEmpty();
            }
        }
    }

    @Test
    void observeGivesARowForEachBetaAndAPlot() throws IOException {
        Path torus = folder.resolve("torus.txt");
        Path plot = folder.resolve("plot.svg");
        assertThat(Cli.run("generate torus 16 --output", torus).lines()).isEmpty();
        assertThat(Files.readAllLines(torus)).hasSize(512).contains("0 15", "0 240");
        assertThat(Cli.piping(Cli.run("generate torus 2").out(), "count ising - --beta 0")
                        .lines())
                .containsExactly("16");
        String command = "observe ising --beta 0.4407,10 --draws 20000 --seed 1 --format csv";
        List<String> lines = Cli.run(command, torus, "--plot", plot).lines();
        assertThat(lines.getFirst())
                .startsWith("beta,energy,energy_se,abs_magnetization,abs_magnetization_se,binder,binder_se,");
        assertThat(find(lines.get(1), "0.4407,")).isCloseTo(-1.4531, within(0.006));
        assertThat(find(lines.get(2), "10.0,")).isCloseTo(-2, within(1e-12));
        assertThat(Cli.run(command + " --threads 1", torus).lines()).isEqualTo(lines);
        assertThat(Files.readString(plot)).contains("Binder cumulant");
        assertThat(Cli.run("best ising", torus).err()).contains("energy -512", ", proved best");
    }

    @Test
    void theSmallSpinGlassMatchesEnumeration() {
        Path file = Cli.data("spinglass-3x3x2.txt");
        assertThat(Cli.run("count ising --log", file).number()).isCloseTo(24.8324765152, within(1e-9));
        assertThat(find(Cli.run("best ising", file).err(), "energy ")).isCloseTo(-22.5181693579, within(1e-9));
        assertThat(find(Cli.run("best ising --energy", file).err(), "energy ")).isCloseTo(-19.9332258505, within(1e-9));
    }

    @Test
    void g11ReachesItsBestKnownCut() {
        Cli best = Cli.run("best ising --energy --seed 1", Cli.data("G11.txt"));
        assertThat(find(best.err(), "energy ")).isEqualTo(-1094);
    }

    private static double[] marginals(String model, String options) {
        return Cli.piping(model, "marginals ising - --format csv " + options).lastColumn();
    }

    private static double find(String text, String before) {
        Matcher number = Pattern.compile(before + "([-\\d.E]+)").matcher(text);
        assertThat(number.find()).as(text).isTrue();
        return Double.parseDouble(number.group(1));
    }
}
