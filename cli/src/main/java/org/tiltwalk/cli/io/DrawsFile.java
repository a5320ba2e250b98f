package org.tiltwalk.cli.io;

import java.util.StringTokenizer;
import java.util.function.Consumer;

/** Reads lines of item numbers, as {@code --format indices} writes them, or as Python prints a list. An empty line is an empty draw. */
public final class DrawsFile {
    private DrawsFile() {}

    /** Passes on each line's items, in the order written and with any repeats. Each is below {@code itemCount}. */
    public static void forEach(Source source, int itemCount, Consumer<int[]> action) {
        source.readText(reader -> {
            long line = 0;
            for (String text = reader.readLine(); text != null; text = reader.readLine()) {
                line++;
                StringTokenizer words = new StringTokenizer(text, " \t,[]");
                int[] items = new int[words.countTokens()];
                for (int i = 0; i < items.length; i++) {
                    items[i] = item(source, line, words.nextToken(), itemCount);
                }
                action.accept(items);
            }
            return line;
        });
    }

    private static int item(Source source, long line, String word, int itemCount) {
        double item = NumberText.parse(word);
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
