package org.tiltwalk.cli.ising;

import java.util.List;
import org.tiltwalk.cli.family.Items;
import org.tiltwalk.cli.graph.input.edges.GraphFile;

/** A file's vertices, by name. */
record SpinItems(GraphFile file, boolean qubo) implements Items {
    @Override
    public int count() {
        return file.vertexCount();
    }

    @Override
    public String noun() {
        return qubo ? "variable" : "spin";
    }

    @Override
    public List<String> columns() {
        return List.of("vertex");
    }

    @Override
    public List<String> cells(int spin) {
        return List.of(file.name(spin));
    }

    @Override
    public String label(int spin) {
        String name = file.name(spin);
        return name.equals(Integer.toString(spin)) ? "" : name;
    }

    @Override
    public String opening(int size) {
        if (qubo) {
            return size == 0 ? "every variable is 0" : "1 at " + Items.super.opening(size);
        }
        return size == 0 ? "every spin is -1" : "+1 at " + Items.super.opening(size);
    }
}
