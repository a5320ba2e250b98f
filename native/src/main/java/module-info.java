import org.jspecify.annotations.NullMarked;

/** The Panama binding to OpenBLAS: the only module of Tiltwalk that needs native access. */
@NullMarked
@SuppressWarnings("module") // org.tiltwalk is compiled after this module
module org.tiltwalk.blas {
    requires static org.jspecify;

    exports org.tiltwalk.blas to
            org.tiltwalk;
}
