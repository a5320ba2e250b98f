package org.tiltwalk.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

class OutputBlockTest {
    @Test
    void indicesHaveEveryWidth() {
        OutputBlock block = new OutputBlock();
        block.indices(new int[] {0, 9, 10, 999_999_999, 1_000_000_000, Integer.MAX_VALUE, 7}, 6);
        block.indices(new int[0], 0);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        block.moveTo(Output.to(bytes));
        assertThat(bytes.toString(UTF_8)).isEqualTo("0 9 10 999999999 1000000000 2147483647\n\n");
    }
}
