package org.tiltwalk.cli.dpp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.DrawsFile;
import org.tiltwalk.cli.io.Streams;
import picocli.CommandLine.Option;

/** The rows that were already chosen: a picocli mixin. */
final class AvoidOption {
    @Option(
            names = "--avoid",
            paramLabel = "I,J|FILE",
            description =
                    "Rows already chosen. New picks differ from them; they are not printed, and do not count towards --size.")
    private List<String> lists = new ArrayList<>();

    /** Their indices. A row that was left out of the model has no numbers to differ from, and is skipped. */
    int[] indices(RowItems items, Streams streams) {
        IntStream.Builder numbers = IntStream.builder();
        for (String list : lists) {
            if (list.matches("(?:[\\s,]|-?\\d)*+")) {
                Arrays.stream(list.split("[\\s,]+", -1))
                        .filter(word -> !word.isEmpty())
                        .forEach(word -> numbers.add(row(word, items.count())));
            } else {
                DrawsFile.forEach(
                        streams.source(list),
                        items.count(),
                        line -> Arrays.stream(line).forEach(numbers));
            }
        }
        return numbers.build().map(items::index).filter(index -> index >= 0).toArray();
    }

    private static int row(String word, int rows) {
        double row = word.matches("\\d+") ? Double.parseDouble(word) : rows;
        if (word.matches("\\d+-\\d+")) {
            throw new InputException("--avoid takes no range such as " + word + "; list each row");
        } else if (row >= rows) {
            throw new InputException(
                    "--avoid: there is no row " + word + "; the " + rows + " items are numbered from 0");
        }
        return (int) row;
    }
}
