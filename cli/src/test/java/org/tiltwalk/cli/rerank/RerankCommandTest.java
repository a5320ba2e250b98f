package org.tiltwalk.cli.rerank;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.cli.Cli;

class RerankCommandTest {
    private static final String HITS = "'vectors': [[1, 0], [1, 0], [0, 1]]";

    /** Single quotes stand for double ones. */
    private static Cli ask(String... requests) {
        return Cli.piping(String.join("\n", requests).replace('\'', '"').getBytes(ISO_8859_1), "rerank");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            'scores': [9.1, 8.7, -2], 'size': 2                                             ; [0,2]
            'scores': [9.1, 8.7, -2], 'size': 10                                            ; [0,2,1]
            'scores': [9.1, 8.7, -2], 'size': 3, 'diversity': 0                             ; [0,1,2]
            'query': [0.1, 1], 'size': 2, 'seed': null                                      ; [2,0]
            'scores': [3, 2, 1], 'size': 2, 'shown': [0]                                    ; [2,1]
            'scores': [3, 2, 1], 'size': 3, 'window': 0                                     ; [0,1,2]
            'scores': [3, 2, 1], 'size': 3, 'groups': ['a', null, 'a'], 'most_per_group': 1 ; [0,1]
            'scores': [3, 2, 1], 'size': 1, 'diversity': 0.001, 'seed': 18446744073709551615 ; [0],"log_probability":0.0
            'scores': [3, 2, 1], 'size': 3, 'caps': [{'groups': [1, 2, 1], 'most': 1, 'per': null}] ; [0,1]
            'scores': [3, 2, 1], 'size': 3, 'caps': [{'groups': [1, 2, 1], 'most': 1, 'per': 2}] ; [0,1,2]
            'scores': [3, 2, 1], 'size': 3, 'shown': [0], 'caps': [{'per': 2, 'groups': [1, 2, 1], 'most': 1}] ; [1,2]
            'scores': [3, 2, 1], 'size': 3, 'caps': [{'groups': [1, 2, 1], 'most': 1}, {'groups': [1, 1, 2], 'most': 1}] ; [0]
            """)
    void everyFieldHasItsEffect(String fields, String items) {
        assertThat(ask("{'id': 'q', " + HITS + ", " + fields + "}").lines())
                .containsExactly("{\"id\":\"q\",\"items\":" + items + "}");
    }

    @Test
    void aSeededListComesWithItsLogProbability() {
        // The first pick is any of the three, and the second must then be unlike it.
        for (int seed = 0; seed < 8; seed++) {
            String answer = ask("{" + HITS + ", 'scores': [1, 1, 1], 'size': 2, 'seed': " + seed + "}")
                    .out()
                    .strip();
            double logProbability = Double.parseDouble(answer.replaceAll(".*\"log_probability\":|}", ""));
            assertThat(Math.exp(logProbability)).isCloseTo(answer.contains("[2,") ? 1 / 6.0 : 1 / 3.0, within(1e-12));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            {'groups': [1, 2, 3], 'most': 1}                 ; a list of caps
            [1]                                              ; caps[0] has
            [{'groups': [1, 2, 3]}]                          ; caps[0] needs groups and most
            [{'groups': [1, 2, 3], 'most': 1}, {'per': 0.5}] ; caps[1].per has
            [{'groups': [1, 2, 3], 'most': 1, 'pre': 2}]     ; groups, most and per
            [{'groups': [1, 2, 3], 'most': 1, 'per': 0}]     ; at least 1
            [{'groups': [1, 2], 'most': 1}]                  ; 2 group labels for 3 vectors
            """)
    void aBadCapIsNamed(String caps, String problem) {
        assertThat(ask("{" + HITS + ", 'scores': [3, 2, 1], 'size': 2, 'caps': " + caps + "}")
                        .out())
                .contains("\"error\"", problem);
    }

    @Test
    void aBinaryFileIsRefusedOnceAndNotLineByLine() {
        Cli run = ask("NUMPY\1\0", "more");
        run.isRefused("line 1", "one JSON request a line");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void badRequestsGetErrorsAndTheOthersAreStillAnswered() {
        Cli run = ask(
                "{" + HITS + ", 'scores': [1, NaN, 3], 'size': 1, 'id': 12345678901234567890}",
                "{'id': [1], 'sise': 1}",
                "not json",
                "{'id': 'ÿ'}",
                "",
                "{'id': 2, " + HITS + ", 'size': 1}",
                "{'vectors': [], 'scores': [], 'size': 10}");
        List<String> answers = run.out().lines().toList();
        assertThat(run.status()).isEqualTo(2);
        assertThat(answers).hasSize(6);
        assertThat(answers.get(0)).startsWith("{\"id\":12345678901234567890,\"error\":\"line 1: the score of item 1");
        assertThat(answers.get(1)).startsWith("{\"id\":[1],\"error\"").contains("sise");
        assertThat(answers.subList(2, 4)).allMatch(answer -> answer.contains("not valid JSON"));
        assertThat(answers.get(4)).contains("line 6", "either scores or query");
        assertThat(answers.get(5)).isEqualTo("{\"id\":null,\"items\":[]}");
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void eachAnswerComesBeforeTheNextRequestIsSent() throws Exception {
        Process server = Cli.start("-Dtiltwalk.simd=false", "rerank");
        try (BufferedWriter requests = server.outputWriter(UTF_8)) {
            BufferedReader answers = server.inputReader(UTF_8);
            for (String id : List.of("é", "b")) {
                requests.write(
                        ("{'id': '" + id + "', " + HITS + ", 'scores': [1, 2, 0], 'size': 1}\n").replace('\'', '"'));
                requests.flush();
                assertThat(answers.readLine()).isEqualTo("{\"id\":\"" + id + "\",\"items\":[1]}");
            }
        }
        assertThat(server.waitFor()).isZero();
    }

    @Test
    void dppTakesScoresOnAnyScale() {
        for (String scores : List.of("2.5 2.4 -9", "1002.5 1002.4 991")) {
            String[] s = scores.split(" ");
            String table = "x,y,score / 1,0," + s[0] + " / 1,0.01," + s[1] + " / 0,1," + s[2] + " / 0,0," + s[2];
            String command = "best dpp - --kernel cosine --size 2 --scores score --exclude 3";
            assertThat(Cli.piping(table, command).lines()).containsExactly("0 2");
            assertThat(Cli.piping(table, command + " --diversity 0").lines()).containsExactly("0 1");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            [[1,0,0,0],[0.3,1,0,0],[0.3,0,1,0],[0,0,0,1]] ; [1e38,9,8,0.1]    ; 3 ; [0,1,2]
            [[1,0,0,0],[0.3,1,0,0],[0.3,0,1,0],[0,0,0,1]] ; [10,9,8,0.1]      ; 3 ; [0,1,2]
            [[0,1],[1,0],[0,0]]                           ; [0.1,0.9,-3.4e38] ; 1 ; [1]
            """)
    void anOutlyingScoreLeavesTheOthersTheirEffect(String vectors, String scores, int size, String items) {
        assertThat(ask("{'vectors': " + vectors + ", 'scores': " + scores + ", 'size': " + size + "}")
                        .lines())
                .containsExactly("{\"id\":null,\"items\":" + items + "}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'id': 1e999999999999}",
                "{'id': NaN}",
                "{'id': 'a\rb'}",
                "{'id': 1}\r{'id': 2}",
                "{'id': '\\ud800'}",
                "{'id': \0}"
            })
    void oneRequestGetsOneAnswer(String bad) {
        List<String> answers = ask(bad, "{'id': 2,\r" + HITS + ", 'scores': [1, 2, 0], 'size': 1}\r")
                .out()
                .lines()
                .toList();
        assertThat(answers).hasSize(2).endsWith("{\"id\":2,\"items\":[1]}");
        assertThat(answers.getFirst()).contains("\"error\":\"line 1: ").doesNotContain("internal");
    }

    /** The first is past the limit, the second does not fit in the heap as bytes, and the third not as numbers. */
    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aSmallHeapOutlivesLargeRequests() throws Exception {
        Process server = Cli.start("-Xmx48m", "rerank");
        try (BufferedWriter requests = server.outputWriter(UTF_8)) {
            BufferedReader answers = server.inputReader(UTF_8);
            String megabyte = "0,".repeat(1 << 19);
            for (int megabytes : new int[] {257, 60, 7}) {
                requests.write("{\"id\": 7, \"scores\": [");
                for (int i = 0; i < megabytes; i++) {
                    requests.write(megabyte);
                }
                requests.write("0]}\n");
                requests.flush();
                assertThat(answers.readLine())
                        .startsWith("{\"id\":7,\"error\"")
                        .contains(megabytes > 256 ? "past the limit" : "memory");
            }
            requests.write(("{" + HITS + ", 'scores': [1, 2, 0], 'size': 1}\n").replace('\'', '"'));
            requests.flush();
            assertThat(answers.readLine()).isEqualTo("{\"id\":null,\"items\":[1]}");
        }
        assertThat(server.waitFor()).isEqualTo(2);
    }
}
