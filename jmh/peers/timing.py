"""Runs one task of a Python driver: timing.py driver=MODULE task=FUNCTION NAME=VALUE...

A task takes the Arguments and returns a Race, or its own result. The protocol is in jmh/README.md.
"""

import importlib
import math
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

SAMPLES = 5


class Arguments(dict[str, str]):
    def matrix(self, name: str) -> Any:
        import numpy as np  # Imported late, so that its absence is reported as a missing peer.

        shape = np.fromfile(self[name], dtype="<i8", count=2)
        return np.fromfile(self[name], dtype="<f8", offset=16).reshape(shape)


@dataclass(frozen=True)
class Race:
    """A peer's ways to do one job, the likeliest winner first. Each call does `operations` units of work."""

    modes: Mapping[str, Callable[[], Any]]
    is_right: Callable[[Any], bool]
    build: str
    operations: float = 1


def versions(*packages: str) -> str:
    return ", ".join(f"{name} {importlib.import_module(name).__version__}" for name in packages)


def seconds_a_call(call: Callable[[], Any], duration: float) -> float:
    calls = 0
    start = time.perf_counter()
    while True:
        call()
        calls += 1
        elapsed = time.perf_counter() - start
        if elapsed >= duration:
            return elapsed / calls


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    def expire(*_: object) -> None:
        raise TimeoutError

    signal.signal(signal.SIGALRM, expire)
    signal.setitimer(signal.ITIMER_REAL, seconds if math.isfinite(seconds) else 0)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def run(race: Race, seconds: float) -> dict[str, object]:
    """Screens every mode, then times the fastest afresh so that a lucky trial is not reported."""
    trials: dict[str, float] = {}
    tried = []
    for name, call in race.modes.items():
        start = time.perf_counter()
        try:
            # A rejection sampler can run for minutes on an input that does not suit it.
            with time_limit(min(trials.values(), default=math.inf) + seconds / 4):
                answer = call()
                first = time.perf_counter() - start
                trial = first if first > seconds / 10 else seconds_a_call(call, seconds / 20)
        except TimeoutError:
            tried.append(f"{name} (too slow)")
            continue
        except (ValueError, RuntimeError) as error:
            tried.append(f"{name} (raised {type(error).__name__})")
            continue
        if not race.is_right(answer):
            sys.exit(f"{name} gave a wrong answer")
        trials[name] = trial
        tried.append(name)
    if not trials:
        sys.exit(f"no mode worked: {tried}")
    fastest = min(trials, key=trials.__getitem__)
    count = max(1, min(SAMPLES, int(seconds / trials[fastest])))
    samples = [seconds_a_call(race.modes[fastest], seconds / SAMPLES) / race.operations for _ in range(count)]
    return {"mode": fastest, "tried": "; ".join(tried), "build": race.build, "samples": " ".join(map(str, samples))}


def main() -> None:
    arguments = Arguments(word.split("=", 1) for word in sys.argv[1:])
    if arguments.get("threads") == "all":
        # No library is loaded yet, so each will choose its own default.
        for name in [name for name in os.environ if name.endswith(("_NUM_THREADS", "_MAXIMUM_THREADS"))]:
            del os.environ[name]
    elif hasattr(os, "sched_setaffinity"):
        # JAX sizes its thread pools by the cores that it may use.
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    try:
        result = getattr(importlib.import_module(arguments["driver"]), arguments["task"])(arguments)
    except ModuleNotFoundError as error:
        if error.name == arguments["driver"]:
            raise
        result = {"missing": f"Python cannot import {error.name}"}
    if not isinstance(result, dict):
        result = run(result, float(arguments["seconds"]))
    for key, value in result.items():
        print(f"@{key} {value}")


if __name__ == "__main__":
    main()
