package org.tiltwalk.load;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;
import org.tiltwalk.Workers;

/**
 * Draws from every family for a given number of minutes, from long-lived models and from new ones, on workers that it
 * keeps replacing. It prints what the process holds after each tenth of the time. It reads /proc, so it needs Linux.
 */
public final class Soak {
    private static final int REPORTS = 10;
    private static final int THREADS = 4;
    private static final double MEBIBYTE = 1 << 20;

    private Soak() {}

    public static void main(String[] arguments) throws IOException {
        double minutes = Double.parseDouble(arguments[0]);
        List<Job> jobs = Job.all();
        List<LongFunction<String>> kept =
                jobs.stream().map(job -> job.build().get()).toList();
        System.out.println("seconds   rounds  heap MiB  native MiB  threads");
        long start = System.nanoTime();
        long rounds = 0;
        for (int report = 1; report <= REPORTS; report++) {
            while (System.nanoTime() - start < minutes * 60e9 * report / REPORTS) {
                round(jobs, kept, rounds++);
            }
            System.gc();
            var heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
            // With -XX:+AlwaysPreTouch all of the heap is resident, so the rest is native, OpenBLAS's buffers included.
            System.out.printf(
                    Locale.ROOT,
                    "%7.0f %8d %9.1f %11.1f %8d%n",
                    (System.nanoTime() - start) / 1e9,
                    rounds,
                    heap.getUsed() / MEBIBYTE,
                    (status("VmRSS") * 1024 - heap.getCommitted()) / MEBIBYTE,
                    status("Threads"));
        }
    }

    private static void round(List<Job> jobs, List<LongFunction<String>> kept, long number) {
        try (Workers workers = Workers.platformThreads(THREADS)) {
            workers.run(jobs.size(), (_, job) -> {
                if (!jobs.get(job)
                        .build()
                        .get()
                        .apply(number)
                        .equals(kept.get(job).apply(number))) {
                    throw new AssertionError(jobs.get(job) + ": an old and a new model differ in draw " + number);
                }
            });
        }
    }

    private static long status(String field) throws IOException {
        return Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith(field + ":"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .findFirst()
                .orElseThrow();
    }
}
