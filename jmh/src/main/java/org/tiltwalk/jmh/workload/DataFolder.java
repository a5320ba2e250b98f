package org.tiltwalk.jmh.workload;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The folder of real public files, which is not part of the project. */
public final class DataFolder {
    public static final String PROPERTY = "tiltwalk.data";

    private DataFolder() {}

    public static Optional<Path> path() {
        return Optional.ofNullable(System.getProperty(PROPERTY))
                .filter(name -> !name.isEmpty())
                .map(Path::of);
    }

    public static boolean holds(String file) {
        return path().filter(folder -> Files.isReadable(folder.resolve(file))).isPresent();
    }

    static Path file(String name) {
        return path().orElseThrow(() -> new IllegalStateException(name + " needs -D" + PROPERTY))
                .resolve(name);
    }
}
