package org.tiltwalk.cli.table.column;

import java.util.regex.Pattern;
import org.tiltwalk.cli.text.ColumnProfile;

/**
 * A column as every format describes it.
 *
 * @param name its name in the header, or else empty
 * @param length how many numbers a cell gives
 */
public record Column(String name, Type type, int length) {
    private static final Pattern IDENTIFIER =
            Pattern.compile("(?i:(?:.*[_ .])?id|id[_ .].*|rowid|rownames?|Unnamed: [\\d.]+|\\.\\.\\.1)|.*[a-z]I[dD]");

    /** What the cells hold. */
    public enum Type {
        NUMBER,
        /** Lists of two numbers or more. */
        VECTOR,
        /** Numbers that the file declares to be categories. */
        CODE,
        /** Whole numbers under a name such as {@code user_id}. */
        IDENTIFIER,
        BOOLEAN,
        TEXT,
        /** Numbers that the file declares to be text. */
        NUMERAL,
        EMPTY,
        /** Bytes or nested numbers, which cannot be read and may be the features. */
        OPAQUE,
        /** Anything else that is not read, such as lists of words. */
        UNREAD
    }

    public Column(String name, Type type) {
        this(name, type, 1);
    }

    /** A column whose type must be told from the text of its first cells. */
    public static Column ofCells(String name, ColumnProfile cells) {
        if (cells.holdsLists()) {
            return new Column(name, Type.VECTOR, cells.listLength());
        } else if (cells.isNumeric()) {
            return new Column(name, mayIdentify(name) && cells.hasOnlyWholeNumbers() ? Type.IDENTIFIER : Type.NUMBER);
        }
        return new Column(name, cells.holdsBooleans() ? Type.BOOLEAN : cells.hasText() ? Type.TEXT : Type.EMPTY);
    }

    public static boolean mayIdentify(String name) {
        return IDENTIFIER.matcher(name).matches();
    }
}
