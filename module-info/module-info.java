import org.jspecify.annotations.NullMarked;

/** Draws random combinatorial structures, exactly or by stochastic localization. */
@NullMarked
module org.tiltwalk {
    requires static transitive org.jspecify;
    requires static jdk.management;
    requires org.jgrapht.core;
    requires org.tiltwalk.blas;

    exports org.tiltwalk;
    exports org.tiltwalk.check;
    exports org.tiltwalk.dpp;
    exports org.tiltwalk.euler;
    exports org.tiltwalk.fit;
    exports org.tiltwalk.graph;
    exports org.tiltwalk.ising;
    exports org.tiltwalk.langevin;
    exports org.tiltwalk.localize;
    exports org.tiltwalk.matching;
    exports org.tiltwalk.method;
    exports org.tiltwalk.rerank;
    exports org.tiltwalk.tree;
}
