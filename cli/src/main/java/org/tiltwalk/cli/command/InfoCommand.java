package org.tiltwalk.cli.command;

import java.util.Objects;
import org.tiltwalk.Backend;
import org.tiltwalk.cli.io.Memory;
import org.tiltwalk.cli.io.Streams;

/** Prints what this machine computes with. */
public final class InfoCommand implements Action {
    @Override
    public void run(Streams streams) {
        int lanes = Backend.lanes();
        streams.print("tiltwalk  " + version()
                + "\njava      " + Runtime.version() + ", " + System.getProperty("os.name") + " "
                + System.getProperty("os.arch") + ", in " + System.getProperty("java.home")
                + "\nSIMD      "
                + (lanes == 1 ? "1 lane (scalar)" : lanes + " lanes of doubles (" + Double.SIZE * lanes + " bits)")
                + "\nthreads   " + Runtime.getRuntime().availableProcessors()
                + "\nheap      up to " + Memory.describe((double) Memory.limit()) + "\n");
        // Last, so that the rest is shown even where OpenBLAS cannot load.
        streams.print("BLAS      " + Backend.blasVersion() + "\nBLAS core " + Backend.blasCore() + "\n");
    }

    @Override
    public boolean computes() {
        return false;
    }

    @Override
    public String example() {
        return "";
    }

    static String version() {
        return Objects.requireNonNullElse(InfoCommand.class.getPackage().getImplementationVersion(), "unpackaged");
    }
}
