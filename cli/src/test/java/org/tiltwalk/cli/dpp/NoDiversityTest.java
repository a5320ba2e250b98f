package org.tiltwalk.cli.dpp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.cli.Cli;

class NoDiversityTest {
    @ParameterizedTest
    @ValueSource(ints = {70, 90, 120})
    void theScoresAloneRankPointsInAPlane(int size) {
        SplittableRandom random = new SplittableRandom(1);
        String table = IntStream.range(0, 300)
                .mapToObj(row -> random.nextDouble() + "," + random.nextDouble() + "," + -row)
                .collect(Collectors.joining(" / ", "x,y,s / ", ""));
        assertThat(Cli.piping(table, "best dpp - --scores s --diversity 0 --format indices --size", size)
                        .lines())
                .containsExactly(
                        IntStream.range(0, size).mapToObj(Integer::toString).collect(Collectors.joining(" ")));
    }
}
