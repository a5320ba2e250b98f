package org.tiltwalk.cli.family;

import java.util.List;
import org.tiltwalk.cli.result.Format;

/**
 * A model's items as the user knows them. An item's <em>number</em> is its position in the file, and its <em>index</em>
 * is its position in the model. They differ only if the model leaves some items out. Thread-safe.
 */
public interface Items {
    /** The number of items in the file, including any that the model leaves out. */
    int count();

    /** What one item is called, such as "edge". */
    String noun();

    /** A name for each of the {@link #cells}. */
    List<String> columns();

    /** An item as its file has it, for the {@linkplain Format#showsCells formats} that show it. */
    List<String> cells(int number);

    /** An item's name for people; empty if it has only its number. */
    String label(int number);

    /** Replaces the first {@code size} indices by their numbers. */
    default void toNumbers(int[] indices, int size) {}

    /** The index of a number, or -1 if the model leaves that item out. */
    default int index(int number) {
        return number;
    }

    /** Values that go by index, placed by number. An item that the model leaves out gets 0. */
    default double[] byNumber(double[] byIndex) {
        double[] values = new double[count()];
        for (int number = 0; number < values.length; number++) {
            int index = index(number);
            values[number] = index < 0 ? 0 : byIndex[index];
        }
        return values;
    }

    /** The words before the items of a draw of this size, in a line for people. */
    default String opening(int size) {
        return size == 0 ? "empty" : noun() + (size == 1 ? " " : "s ");
    }
}
