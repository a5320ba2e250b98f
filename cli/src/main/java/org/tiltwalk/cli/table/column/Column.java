package org.tiltwalk.cli.table.column;

import java.util.regex.Pattern;
import org.tiltwalk.cli.text.ColumnProfile;

/**
 * A column as every format describes it.
 *
 * @param name its name in the header, or else empty
 * @param length how many numbers a cell gives
 */
public record Column(String name, Content content, int length) {
    private static final Pattern IDENTIFIER =
            Pattern.compile("(?i:(?:.*[_ .])?id|id[_ .].*|rowid|rownames?|Unnamed: [\\d.]+|\\.\\.\\.1)|.*[a-z]I[dD]");

    /** What the cells hold. */
    public enum Content {
        NUMBER,
        /** Lists of two numbers or more. */
        VECTOR,
        /** Numbers that the file declares to be categories. */
        CODE,
        /** Whole numbers under a name such as {@code user_id}. */
        IDENTIFIER,
        BOOLEAN,
        TEXT,
        /** Text that the file declares to be categories, even if it looks like dates. */
        LEVEL,
        /** Numbers that the file declares to be text. */
        NUMERAL,
        EMPTY,
        /** Bytes or nested numbers, which cannot be read and may be the features. */
        OPAQUE,
        /** Anything else that is not read, such as lists of words. */
        UNREAD
    }

    public Column(String name, Content content) {
        this(name, content, 1);
    }

    /** A column whose type must be told from the text of its first cells. */
    public static Column ofCells(String name, ColumnProfile cells) {
        if (cells.holdsLists()) {
            return new Column(name, Content.VECTOR, cells.listLength());
        } else if (cells.isNumeric()) {
            return new Column(
                    name, mayIdentify(name) && cells.hasOnlyWholeNumbers() ? Content.IDENTIFIER : Content.NUMBER);
        }
        return new Column(
                name, cells.holdsBooleans() ? Content.BOOLEAN : cells.hasText() ? Content.TEXT : Content.EMPTY);
    }

    public static boolean mayIdentify(String name) {
        return IDENTIFIER.matcher(name).matches();
    }
}
