package org.tiltwalk.cli.table.options;

import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.InputException;
import org.tiltwalk.cli.io.Memory;

/** Everything that a caller asks of one read, as {@code TableReader} sets it. */
public final class TableRequest {

    /** Smaller tables are widened to doubles, as the library would do anyway. */
    private static final int LEAST_FLOATS = 1 << 22;

    public final TableOptions options;
    public boolean keepsCells;
    public boolean readsCategories;
    public @Nullable String factors;
    public boolean keepsNa;
    public boolean countsEmptyRows = true;
    public String asideOption = "";
    public @Nullable String asideColumn;
    public boolean needsFeatures = true;
    public boolean allowsInfinity;
    public boolean takesFloats;
    public long heapBytes = Memory.limit();

    public TableRequest(TableOptions options) {
        this.options = options;
    }

    /** Whether a complete table of so many floats should stay floats. */
    public boolean keepsFloats(double numbers) {
        return takesFloats && numbers > LEAST_FLOATS && !options.standardize;
    }

    /** Whether the heap holds {@code numbers} twice, as loading does, and {@code otherBytes} too. */
    public boolean hasRoom(double numbers, long otherBytes) {
        return numbers <= Memory.MAX_ARRAY_LENGTH && bytesFor(numbers, otherBytes) <= heapBytes;
    }

    /** The refusal of a table with no room; {@code subject} names it. */
    public static InputException tooLarge(String subject, double numbers, long otherBytes) {
        if (numbers > Memory.MAX_ARRAY_LENGTH) {
            return new InputException(subject + " would need " + Memory.describe(bytesFor(numbers, otherBytes))
                    + " of memory, and is past the limit of " + Memory.MAX_ARRAY_LENGTH + " numbers");
        }
        return Memory.refusal(subject, bytesFor(numbers, otherBytes));
    }

    private static double bytesFor(double numbers, long otherBytes) {
        return 2.0 * Double.BYTES * numbers + otherBytes;
    }
}
