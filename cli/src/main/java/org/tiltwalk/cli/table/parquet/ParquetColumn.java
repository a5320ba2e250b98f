package org.tiltwalk.cli.table.parquet;

import dev.hardwood.metadata.PhysicalType;
import dev.hardwood.reader.ColumnReader;
import dev.hardwood.schema.ColumnSchema;
import dev.hardwood.schema.SchemaNode;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.tiltwalk.cli.table.store.StoredColumn;

/** A top-level field of a Parquet file. */
public final class ParquetColumn implements StoredColumn {
    final String name;
    final Kind kind;
    final boolean isIndex;
    final boolean isCategorical;

    /** The stored columns that make it up. */
    final List<ColumnSchema> leaves;

    private final @Nullable LongFunction<String> time;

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

    @Override
    public String name() {
        return name;
    }

    @Override
    public Kind kind() {
        return kind;
    }

    @Override
    public boolean isIndex() {
        return isIndex;
    }

    @Override
    public boolean isCategorical() {
        return isCategorical;
    }

    @Override
    public boolean isListOfFloats() {
        return kind == Kind.LIST && leaves.size() == 1 && leaves.getFirst().type() == PhysicalType.FLOAT;
    }

    @Override
    public boolean isFloatingPoint() {
        PhysicalType type = leaves.getLast().type();
        return type == PhysicalType.FLOAT || type == PhysicalType.DOUBLE;
    }

    @Override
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
