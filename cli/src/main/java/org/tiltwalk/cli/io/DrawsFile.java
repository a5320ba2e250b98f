package org.tiltwalk.cli.io;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Reads lines of item numbers, as {@code --format indices} writes them. An empty line is an empty draw. */
public final class DrawsFile {
    private DrawsFile() {}

    /** One line's items, in the order written and with any repeats. Lines count from 1. */
    @SuppressWarnings("ArrayRecordComponent") // Draws go to the library as arrays, and are never compared.
    public record Draw(long line, int[] items) {}

    /** Reads every draw, and checks that each item is below {@code itemCount}. */
    public static List<Draw> read(Source source, int itemCount) {
        return source.readText(reader -> {
            List<Draw> draws = new ArrayList<>();
            for (String text = reader.readLine(); text != null; text = reader.readLine()) {
                long line = draws.size() + 1L;
                StringTokenizer words = new StringTokenizer(text, " \t,");
                int[] items = new int[words.countTokens()];
                for (int i = 0; i < items.length; i++) {
                    items[i] = item(source, line, words.nextToken(), itemCount);
                }
                draws.add(new Draw(line, items));
            }
            return draws;
        });
    }

    private static int item(Source source, long line, String word, int itemCount) {
        double item = Numbers.parse(word);
        if (item != Math.rint(item)) {
            throw source.faultAt(
                    line, Source.quote(word) + " is not an item number; write the draws with --format indices");
        }
        if (item < 0 || item >= itemCount) {
            throw source.faultAt(
                    line,
                    "there is no item " + Source.printable(word) + "; the " + itemCount + " items are numbered from 0");
        }
        return (int) item;
    }
}
