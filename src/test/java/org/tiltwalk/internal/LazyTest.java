package org.tiltwalk.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class LazyTest {
    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void anInterruptEndsTheWaitForAnotherThreadsSetUp() {
        Semaphore started = new Semaphore(0);
        Semaphore finish = new Semaphore(0);
        Lazy<String> lazy = new Lazy<>(() -> {
            started.release();
            finish.acquireUninterruptibly();
            return "made";
        });
        Thread.ofPlatform().daemon().start(lazy::get);
        started.acquireUninterruptibly();
        Thread.currentThread().interrupt();
        assertThatThrownBy(lazy::get).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        finish.release();
        assertThat(lazy.get()).isEqualTo("made");
    }
}
