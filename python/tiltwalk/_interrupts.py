"""Passes Ctrl-C on to Java.

Python runs a signal's handler only once a call into Java has returned. It does at once write the signal's number to
its wake-up descriptor, so a thread that reads that can end the call. No handler is replaced, which matters because a
notebook installs its own for each cell.
"""

import contextlib
import os
import signal
import threading
from collections.abc import Callable
from typing import Any


class Watcher:
    """Watches the calls of the main thread, which alone receives KeyboardInterrupt."""

    def __init__(self, interrupt: Callable[[], None]) -> None:
        self._interrupt = interrupt
        self._reader, self._writer = os.pipe()
        os.set_blocking(self._writer, False)
        self._displaced = -1
        threading.Thread(target=self._watch, name="tiltwalk-signals", daemon=True).start()

    def run(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        previous = signal.set_wakeup_fd(self._writer)
        try:
            if previous != self._writer:
                self._displaced = previous
            return function(*arguments)
        finally:
            # A pending KeyboardInterrupt is raised after the next call, so there is room for just this one.
            signal.set_wakeup_fd(previous)

    def _watch(self) -> None:
        while numbers := os.read(self._reader, 64):
            if signal.SIGINT in numbers:
                self._interrupt()
            if self._displaced >= 0:  # such as asyncio's, which must hear of the signal too
                with contextlib.suppress(OSError):
                    os.write(self._displaced, numbers)
