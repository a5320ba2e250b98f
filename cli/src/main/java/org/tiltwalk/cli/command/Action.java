package org.tiltwalk.cli.command;

import java.util.List;
import org.tiltwalk.cli.io.Streams;

/** A command. Its fields carry picocli's annotations, and are set before it runs. */
public interface Action {
    /**
     * Does the work. An InputException or InvalidInputException exits 2, and a SamplingException exits 1.
     */
    void run(Streams streams);

    /** The arguments of the example in {@code --help}: those that follow the command's name. */
    String example();

    /** Other objects whose annotated fields are options of this command. */
    default List<Object> options() {
        return List.of();
    }

    /** Whether the command takes {@code --threads}. */
    default boolean computes() {
        return true;
    }
}
