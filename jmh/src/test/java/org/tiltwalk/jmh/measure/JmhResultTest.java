package org.tiltwalk.jmh.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Test;

class JmhResultTest {
    private static final String RUN = """
            {"jvm": "/secret/bin/java", "jvmArgs": ["-Xmx1g", "-Dtiltwalk.data=/secret"],
             "primaryMetric": {"rawData": [[1e9, 2e9], [3e9]], "scorePercentiles": {"99.0": 5e8}},
             "secondaryMetrics": {"gc.alloc.rate.norm": {"rawData": [[24, 32]]}}}
            """;

    @Test
    void readsEveryForkAndDropsPaths() {
        JmhResult result = JmhResult.parse("[" + RUN + "]");

        assertThat(result.seconds()).containsExactly(1.0, 2.0, 3.0);
        assertThat(result.percentileSeconds(99)).isEqualTo(0.5);
        assertThat(result.secondary("gc.alloc.rate.norm")).containsExactly(24.0, 32.0);
        assertThat(result.json().toString()).contains("-Xmx1g").doesNotContain("secret");
    }

    @Test
    void refusesAJobThatLeavesAParameterOpen() {
        assertThatIllegalStateException().isThrownBy(() -> JmhResult.parse("[" + RUN + "," + RUN + "]"));
    }
}
