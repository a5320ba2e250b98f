package org.tiltwalk.cli.table;

import java.util.ArrayList;
import java.util.List;

/** Doubles in small blocks, so that growing copies nothing and wastes at most one block. */
final class DoubleList {
    private static final int BLOCK_BITS = 13;
    private static final int BLOCK = 1 << BLOCK_BITS;

    private final List<double[]> blocks = new ArrayList<>();
    private double[] last = new double[0];
    private int size;

    void add(double value) {
        int offset = size & (BLOCK - 1);
        if (offset == 0) {
            last = new double[BLOCK];
            blocks.add(last);
        }
        last[offset] = value;
        size++;
    }

    double get(int index) {
        return blocks.get(index >> BLOCK_BITS)[index & (BLOCK - 1)];
    }

    int size() {
        return size;
    }

    double[] toArray() {
        double[] array = new double[size];
        for (int block = 0; block < blocks.size(); block++) {
            int start = block << BLOCK_BITS;
            System.arraycopy(blocks.get(block), 0, array, start, Math.min(BLOCK, size - start));
        }
        return array;
    }
}
