package org.tiltwalk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class WorkersTest {
    @AutoClose
    private final Workers workers = Workers.platformThreads(3);

    /** Runs one task on each thread, since none can end until all have begun. */
    private void onEveryThread(Workers.Job job) {
        Phaser together = new Phaser(workers.threads());
        workers.run(workers.threads(), (worker, task) -> {
            together.arriveAndAwaitAdvance();
            job.run(worker, task);
        });
    }

    @Test
    void everyTaskRunsOnceThoughCallersCompeteAndNest() {
        IntStream.range(0, 400).parallel().forEach(job -> {
            int[] runs = new int[job % 20 * 2];
            workers.run(job % 20, (worker, task) -> workers.run(2, (inner, half) -> runs[2 * task + half]++));
            assertThat(IntStream.of(runs).allMatch(count -> count == 1)).isTrue();
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aSecondCallerWaitsEvenForASingleTask(int threads) throws InterruptedException {
        try (Workers shared = Workers.platformThreads(threads)) {
            AtomicInteger runs = new AtomicInteger();
            Thread second = new Thread(() -> shared.run(1, (worker, task) -> runs.incrementAndGet()));
            shared.run(1, (worker, task) -> {
                second.start();
                while (second.isAlive() && second.getState() != Thread.State.WAITING) {
                    Thread.yield();
                }
                assertThat(runs).hasValue(0);
            });
            second.join();
            assertThat(runs).hasValue(1);
        }
    }

    @Test
    void aNestedJobKeepsItsThreadsNumber() {
        onEveryThread((outer, task) ->
                workers.run(2, (inner, half) -> assertThat(inner).isEqualTo(outer)));
    }

    @Test
    void aWorkersExceptionReachesTheCallerAndTheWorkersLiveOn() {
        RuntimeException fault = new IllegalStateException();
        assertThatThrownBy(() -> onEveryThread((worker, task) -> {
                    if (worker == 2) {
                        throw fault;
                    }
                }))
                .isSameAs(fault);
        AtomicInteger runs = new AtomicInteger();
        onEveryThread((worker, task) -> runs.incrementAndGet());
        assertThat(runs).hasValue(3);
    }

    @Test
    void interruptionCancelsTasksThatAreBlocked() {
        Thread caller = Thread.currentThread();
        assertThatThrownBy(() -> onEveryThread((worker, task) -> {
                    if (worker == 0) {
                        caller.interrupt();
                    }
                    while (!Thread.currentThread().isInterrupted()) {
                        LockSupport.park();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        onEveryThread((worker, task) -> Workers.stopIfInterrupted());
    }

    @Test
    void idleThreadsSleepAndClosingEndsThem() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        onEveryThread((worker, task) -> threads.add(Thread.currentThread()));
        threads.remove(Thread.currentThread());
        while (!threads.stream().allMatch(thread -> thread.getState() == Thread.State.WAITING)) {
            Workers.stopIfInterrupted();
            Thread.yield();
        }
        workers.close();
        assertThat(threads).hasSize(2).noneMatch(Thread::isAlive);
        assertThatThrownBy(() -> workers.run(1, (worker, task) -> {})).hasMessageContaining("closed");
    }

    @Test
    void aCallLendsTheWorkersAndNoOtherCodeGetsThem() {
        Phaser together = new Phaser(3);
        Set<Integer> seen = ConcurrentHashMap.newKeySet();
        workers.call(() -> {
            Workers.runLent(3, (worker, _) -> {
                together.arriveAndAwaitAdvance();
                seen.add(worker);
            });
            return seen;
        });
        assertThat(seen).containsExactlyInAnyOrder(0, 1, 2);
        Thread caller = Thread.currentThread();
        Workers.runLent(50, (_, _) -> assertThat(Thread.currentThread()).isSameAs(caller));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void idleWorkersHelpWithTheTilesOfOneTask(int busyWorker) {
        Phaser two = new Phaser(2);
        Phaser three = new Phaser(3);
        AtomicInteger turn = new AtomicInteger();
        Set<Integer> seen = ConcurrentHashMap.newKeySet();
        workers.call(() -> {
            Workers.runLent(2, (outer, _) -> {
                two.arriveAndAwaitAdvance();
                if (Math.min(outer, 1) == busyWorker && turn.getAndIncrement() == 0) {
                    Workers.runLent(3, (worker, _) -> {
                        three.arriveAndAwaitAdvance();
                        seen.add(worker);
                    });
                }
            });
            return seen;
        });
        assertThat(seen).containsExactlyInAnyOrder(0, 1, 2);
    }

    @Test
    void lentTilesRunOnceAndNeverShareAWorkerThoughCallersCompeteAndNest() {
        IntStream.range(0, 2000).parallel().forEach(job -> {
            AtomicInteger runs = new AtomicInteger();
            workers.call(() -> {
                nest(3, 2 + job % 3, runs);
                return runs;
            });
            assertThat(runs).hasValue((int) Math.pow(2 + job % 3, 3));
        });
    }

    private static void nest(int depth, int tasks, AtomicInteger runs) {
        AtomicIntegerArray busy = new AtomicIntegerArray(Workers.lentThreads());
        Workers.runLent(tasks, (worker, _) -> {
            assertThat(busy.incrementAndGet(worker)).isOne();
            if (depth == 1) {
                runs.incrementAndGet();
            } else {
                nest(depth - 1, tasks, runs);
            }
            busy.decrementAndGet(worker);
        });
    }

    @Test
    void aFailureInOneTileStopsTasksThatWouldGoOnForEver() {
        RuntimeException fault = new IllegalStateException();
        AtomicInteger running = new AtomicInteger();
        assertThatThrownBy(() -> workers.call(() -> {
                    onEveryThread((outer, _) -> {
                        running.incrementAndGet();
                        try {
                            while (true) {
                                Workers.runLent(4, (_, tile) -> {
                                    if (outer == 1 && tile == 2) {
                                        throw fault;
                                    }
                                });
                            }
                        } finally {
                            running.decrementAndGet();
                        }
                    });
                    return running;
                }))
                .isSameAs(fault);
        assertThat(running).hasValue(0);
        onEveryThread((_, _) -> Workers.stopIfInterrupted());
    }
}
