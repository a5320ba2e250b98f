package org.tiltwalk.jmh.catalogue;

import java.util.List;
import org.tiltwalk.Vectors;
import org.tiltwalk.jmh.measure.Input;
import org.tiltwalk.jmh.measure.Jmh;
import org.tiltwalk.jmh.measure.Peer;
import org.tiltwalk.jmh.workload.Hits;
import org.tiltwalk.jmh.workload.SubsetRows;

/** Representative rows against apricot, and diverse molecules against RDKit. */
final class SubsetJobs {
    private static final String CLUSTERS = "clusters";

    private SubsetJobs() {}

    static List<Group> groups() {
        return List.of(
                Group.race(
                                "Coverage",
                                "Facility location from the rows, with the similarities and our default bandwidth included. minilm is real"
                                        + " embeddings, and the clusters are generated. Past 6,000 rows we sample, and apricot stays exact.",
                                race(SubsetRows.REAL, 100, 4400, 384).atLeast(3).needs(Hits.file(SubsetRows.REAL)),
                                race(CLUSTERS, 200, 15_000, 64).atLeast(10).notInQuickRuns(),
                                race(CLUSTERS, 10, 3000, 4096).atLeast(1).notInQuickRuns(),
                                Job.of(
                                                "1000 of a million × 384",
                                                coverage(CLUSTERS, 1000, 1_000_000, 384)
                                                        .jvmFlags("-Xmx3g")
                                                        .cold())
                                        .atMost(60)
                                        .notInQuickRuns())
                        .unfavourable(
                                "10 of 3000 × 4096, clusters",
                                "the products dominate, and the median bandwidth makes us compute them twice"),
                Group.race(
                                "Fingerprints",
                                "The greedy determinant under the Tanimoto kernel, against the lazy MaxMin rule, on 5,000 generated"
                                        + " fingerprints of 2,048 bits that both sides hold packed.",
                                molecules(100).atLeast(1),
                                molecules(1000))
                        .unfavourable(
                                "1000 of 5000 fingerprints",
                                "a residual takes work in the square of the picks, and a least distance only in their number"));
    }

    private static Jmh coverage(String kind, int size, int rows, int width) {
        return Jmh.of("CoverageBenchmark.best")
                .param("kind", kind)
                .param("rows", rows)
                .param("width", width)
                .param("size", size);
    }

    private static Job race(String kind, int size, int rows, int width) {
        Input table = Input.matrix(
                width,
                () -> Vectors.view(SubsetRows.points(kind, rows, width), width).toDoubles());
        return Job.of(
                        size + " of " + rows + " × " + width + ", " + kind,
                        coverage(kind, size, rows, width).slow())
                .against(Peer.python("apricot", "subset_apricot")
                        .task("coverage")
                        .input("rows", table)
                        .with("k", size));
    }

    private static Job molecules(int size) {
        return Job.of(
                        size + " of 5000 fingerprints",
                        Jmh.of("FingerprintBenchmark.best").param("size", size).onSettledHeap())
                .against(Peer.python("RDKit", "subset_rdkit")
                        .task("max_min")
                        .input("bits", Input.matrix(SubsetRows.BITS, SubsetRows::fingerprintBits))
                        .with("k", size));
    }
}
