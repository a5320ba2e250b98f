package org.tiltwalk.cli.table.parquet;

import dev.hardwood.metadata.PhysicalType;
import dev.hardwood.reader.ColumnReader;
import dev.hardwood.schema.ColumnSchema;
import dev.hardwood.schema.SchemaNode;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** A top-level field of a Parquet file. */
public final class ParquetColumn {
    public final String name;
    public final Kind kind;
    public final boolean isIndex;
    public final boolean isCategorical;

    /** The stored columns that make it up. */
    final List<ColumnSchema> leaves;

    private final @Nullable LongFunction<String> time;

    /** How a cell is stored. */
    public enum Kind {
        NUMBER,
        /** A list of numbers, or a vector of Spark ML. */
        LIST,
        /** A string, a boolean, a date or a time. */
        TEXT,
        /** Bytes, which old writers also use for strings. */
        BYTES,
        /** A struct, a map or a list of lists, with numbers in it. It cannot be read. */
        NESTED_NUMBERS,
        /** A list of anything else that is plain, such as tags. */
        WORDS,
        /** Anything else. It is not read. */
        OTHER
    }

    ParquetColumn(SchemaNode field, List<ColumnSchema> leaves, FrameMetadata frame) {
        this.leaves = leaves;
        name = field.name();
        isIndex = frame.index.contains(name) || name.startsWith("__index_level_");
        isCategorical = frame.categorical.contains(name);
        ColumnSchema leaf = leaves.getFirst();
        time = leaf.type() == PhysicalType.INT64 && leaf.logicalType() == null ? frame.times.get(name) : null;
        boolean numbers = time == null && leaves.stream().anyMatch(LeafValues::holdNumbers);
        if (field instanceof SchemaNode.PrimitiveNode && leaf.maxRepetitionLevel() == 0) {
            kind = numbers ? Kind.NUMBER : LeafValues.holdBytes(leaf) ? Kind.BYTES : Kind.TEXT;
        } else {
            SchemaNode element = field instanceof SchemaNode.GroupNode group ? group.getListElement() : field;
            if ((element instanceof SchemaNode.PrimitiveNode && leaf.maxRepetitionLevel() == 1)
                    || Lists.areSparkVectors(leaves)) {
                kind = numbers ? Kind.LIST : Kind.WORDS;
            } else {
                kind = numbers ? Kind.NESTED_NUMBERS : Kind.OTHER;
            }
        }
    }

    public boolean isListOfFloats() {
        return kind == Kind.LIST && leaves.size() == 1 && leaves.getFirst().type() == PhysicalType.FLOAT;
    }

    /** Whether a double holds each of the column's numbers exactly. */
    public boolean isFloatingPoint() {
        PhysicalType type = leaves.getLast().type();
        return type == PhysicalType.FLOAT || type == PhysicalType.DOUBLE;
    }

    /** One of the column's numbers as text, with no more digits than its type has. */
    public String format(double value) {
        return LeafValues.format(leaves.getLast(), value);
    }

    /** The text of each row of a batch, with "" for a null. */
    IntFunction<String> texts(List<ColumnReader> batch) {
        if (kind == Kind.LIST || kind == Kind.WORDS) {
            return new Lists(batch)::text;
        }
        ColumnReader leaf = batch.getFirst();
        LongFunction<String> asTime = time;
        IntFunction<String> text = asTime == null ? LeafValues.texts(leaf) : i -> asTime.apply(leaf.getLongs()[i]);
        return i -> leaf.getLeafValidity().isNull(i) ? "" : text.apply(i);
    }
}
