package org.tiltwalk.blas;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Loads OpenBLAS on first use: the file that the property {@code tiltwalk.openblas} names, or else the bundled one.
 * Loading sets OpenBLAS's process-wide thread count to 1, because Tiltwalk's workers do the parallel work.
 */
@SuppressWarnings("restricted")
public final class OpenBlas {
    private static volatile @Nullable SymbolLookup loaded;

    private OpenBlas() {}

    /** The version and build options. */
    public static String configuration() {
        return text(library(), "openblas_get_config");
    }

    /** The processor family whose kernels are in use. */
    public static String core() {
        return text(library(), "openblas_get_corename");
    }

    /**
     * Loads the library if that is still to do. Routines call this before they touch their handles, so that a failure
     * reaches every caller as a {@link BlasUnavailableException}, and not as an error of class initialization.
     */
    static SymbolLookup library() {
        SymbolLookup library = loaded;
        return library == null ? load() : library;
    }

    static MethodHandle bind(String name, FunctionDescriptor descriptor) {
        return bind(library(), name, descriptor);
    }

    /** What to throw for a native call's {@code Throwable}, which can only be unchecked. */
    static RuntimeException failure(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException exception ? exception : new IllegalStateException(thrown);
    }

    private static synchronized SymbolLookup load() {
        SymbolLookup library = loaded;
        if (library != null) {
            return library;
        }
        String chosen = System.getProperty("tiltwalk.openblas", "");
        try {
            library = open(chosen.isEmpty() ? BundledLibrary.unpack() : Path.of(chosen));
        } catch (IOException | IllegalArgumentException e) {
            throw new BlasUnavailableException("OpenBLAS could not be loaded: " + e.getMessage(), e);
        }
        if (text(library, "openblas_get_config").contains("USE64BITINT")) {
            throw new BlasUnavailableException("This OpenBLAS uses 64-bit integers", null);
        }
        MethodHandle setThreads = bind(library, "openblas_set_num_threads", FunctionDescriptor.ofVoid(JAVA_INT));
        try {
            setThreads.invokeExact(1);
        } catch (Throwable thrown) {
            throw failure(thrown);
        }
        loaded = library;
        return library;
    }

    /** The bundled libgfortran does not look beside itself for what it needs, so those are loaded first. */
    private static SymbolLookup open(Path library) {
        Stream.of("libgcc_s.so.1", "libquadmath.so.0")
                .map(library::resolveSibling)
                .filter(Files::exists)
                .forEach(dependency -> SymbolLookup.libraryLookup(dependency, Arena.global()));
        return SymbolLookup.libraryLookup(library, Arena.global());
    }

    private static MethodHandle bind(SymbolLookup library, String name, FunctionDescriptor descriptor) {
        MemorySegment symbol =
                library.find(name).orElseThrow(() -> new BlasUnavailableException("The library has no " + name, null));
        return Linker.nativeLinker().downcallHandle(symbol, descriptor);
    }

    private static String text(SymbolLookup library, String function) {
        MethodHandle handle = bind(library, function, FunctionDescriptor.of(ADDRESS));
        try {
            return ((MemorySegment) handle.invokeExact())
                    .reinterpret(Long.MAX_VALUE)
                    .getString(0);
        } catch (Throwable thrown) {
            throw failure(thrown);
        }
    }
}
