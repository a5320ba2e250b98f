package org.tiltwalk.blas;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Loads OpenBLAS on first use: the file that the property {@code tiltwalk.openblas} names, or else the bundled one.
 * Loading sets OpenBLAS's process-wide thread count to 1, because Tiltwalk's workers do the parallel work.
 */
@SuppressWarnings("restricted")
public final class OpenBlas {
    private static volatile @Nullable SymbolLookup loaded;

    private static final Semaphore LOADING = new Semaphore(1);

    /** The calls that may start now. Each takes a buffer from a finite pool, and OpenBLAS crashes when that runs out. */
    private static final Semaphore CALLS = new Semaphore(0, true);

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
        return library == null ? loadOnce() : library;
    }

    /**
     * Waits until OpenBLAS has room for another call, which must be followed by {@link #leave}.
     *
     * @throws CancellationException if this thread is interrupted; it stays interrupted
     */
    static void enter() {
        acquire(CALLS);
    }

    static void leave() {
        CALLS.release();
    }

    /** The pool has max(50, 2·MAX_THREADS) buffers, and OpenBLAS's own threads can hold half of them. */
    static int mostCalls(String configuration) {
        Matcher threads = Pattern.compile("MAX_THREADS=(\\d+)").matcher(configuration);
        return Math.max(25, threads.find() ? Integer.parseInt(threads.group(1)) : 0);
    }

    /** A signature has a letter for each C type: {@code i(cdp)} is {@code int f(char, double, void *)}, and v is void. */
    static MethodHandle bind(String name, String signature) {
        return bind(library(), name, signature);
    }

    /** What to throw for a native call's {@code Throwable}, which can only be unchecked. */
    static RuntimeException failure(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException exception ? exception : new IllegalStateException(thrown);
    }

    private static void acquire(Semaphore semaphore) {
        try {
            semaphore.acquire();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the thread was interrupted");
        }
    }

    private static SymbolLookup loadOnce() {
        acquire(LOADING);
        try {
            SymbolLookup library = loaded;
            return library == null ? load() : library;
        } finally {
            LOADING.release();
        }
    }

    private static SymbolLookup load() {
        SymbolLookup library;
        String chosen = System.getProperty("tiltwalk.openblas", "");
        try {
            library = open(chosen.isEmpty() ? BundledLibrary.unpack() : Path.of(chosen));
        } catch (IOException | IllegalArgumentException e) {
            // The JDK drops the loader's reason, so the error names the usual one.
            boolean bundledOnLinux = chosen.isEmpty() && "Linux".equals(System.getProperty("os.name"));
            String need = bundledOnLinux && e instanceof IllegalArgumentException
                    ? ". The bundled build needs glibc 2.35 or newer, and a cache folder that is not mounted noexec"
                    : "";
            throw new BlasUnavailableException("OpenBLAS could not be loaded: " + e.getMessage() + need, e);
        }
        String configuration = text(library, "openblas_get_config");
        if (configuration.contains("USE64BITINT")) {
            throw new BlasUnavailableException("This OpenBLAS uses 64-bit integers", null);
        }
        MethodHandle setThreads = bind(library, "openblas_set_num_threads", "v(i)");
        try {
            setThreads.invokeExact(1);
        } catch (Throwable thrown) {
            throw failure(thrown);
        }
        CALLS.release(mostCalls(configuration));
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

    private static MethodHandle bind(SymbolLookup library, String name, String signature) {
        MemorySegment symbol =
                library.find(name).orElseThrow(() -> new BlasUnavailableException("The library has no " + name, null));
        MemoryLayout[] arguments = new MemoryLayout[signature.length() - "v()".length()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = layout(signature.charAt(2 + i));
        }
        FunctionDescriptor descriptor = signature.startsWith("v")
                ? FunctionDescriptor.ofVoid(arguments)
                : FunctionDescriptor.of(layout(signature.charAt(0)), arguments);
        return Linker.nativeLinker().downcallHandle(symbol, descriptor);
    }

    private static MemoryLayout layout(char type) {
        return switch (type) {
            case 'c' -> ValueLayout.JAVA_BYTE;
            case 'i' -> ValueLayout.JAVA_INT;
            case 'd' -> ValueLayout.JAVA_DOUBLE;
            case 'p' -> ValueLayout.ADDRESS;
            default -> throw new IllegalArgumentException("no C type is written " + type);
        };
    }

    private static String text(SymbolLookup library, String function) {
        MethodHandle handle = bind(library, function, "p()");
        try {
            return ((MemorySegment) handle.invokeExact())
                    .reinterpret(Long.MAX_VALUE)
                    .getString(0);
        } catch (Throwable thrown) {
            throw failure(thrown);
        }
    }
}
