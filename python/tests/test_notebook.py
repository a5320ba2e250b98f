"""The package is safe in a process that lives long."""

import contextlib
import gc
import os
import signal
import subprocess
import sys
import threading
import weakref

import networkx as nx
import numpy as np
import pytest

import tiltwalk as tw


def python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_importing_starts_no_jvm():
    assert python("import tiltwalk, jpype; print(jpype.isJVMStarted())") == "False"


def test_a_missing_jdk_is_one_line(monkeypatch, tmp_path):
    (tmp_path / "jdk.sh").write_text("exit 2")
    monkeypatch.setattr(tw._jvm, "_RUNTIME", tmp_path)
    with pytest.raises(tw.JvmError, match=r"\ATiltwalk needs JDK 25: .*adoptium.*\Z"):
        tw._jvm.find_jdk()


# Each takes many minutes.
LONG_CALLS = {
    "draws": lambda: tw.dpp(np.random.default_rng(1).normal(size=(400, 8))).sample(10**6, method="localize"),
    "a chain": lambda: tw.ising(nx.complete_graph(200)).sample(method="glauber", spin_sweeps=2**31 - 1),
    "Langevin": lambda: tw.langevin(tw.logistic([[0], [1], [2]], [0, 1, 0]), steps=10**10),
    "an oracle": lambda: tw.oracle(lambda h: h, 50).sample(10**8, method="chain"),
}


@pytest.mark.parametrize("name", LONG_CALLS)
def test_ctrl_c_stops_a_call_and_the_next_one_works(name):
    model = tw.trees(nx.complete_graph(6))
    expected = model.sample(50, seed=1)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # as a notebook does before each cell
    # The timer is Python code, so it fires only if the call has released the GIL.
    threading.Timer(1.5, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        LONG_CALLS[name]()
    assert signal.set_wakeup_fd(-1) == -1
    np.testing.assert_array_equal(model.sample(50, seed=1), expected)


def test_an_array_is_read_in_place_and_lives_as_long_as_its_model(rng):
    rows = rng.normal(size=(100_000, 64)).astype(np.float32)
    expected = tw.dpp(rows.copy(), kernel="cosine", size=5).best()
    alive = weakref.ref(rows)
    model = tw.dpp(rows, kernel="cosine", size=5).given(exclude=[])
    del rows
    gc.collect()
    assert alive() is not None
    np.testing.assert_array_equal(model.best(), expected)
    del model
    gc.collect()
    assert alive() is None


def test_a_changed_array_is_noticed(rng):
    rows = rng.normal(size=(500, 8))
    model = tw.dpp(rows, size=5)
    rows /= 2
    with pytest.raises(tw.InvalidInputError, match="has changed"):
        model.best()


@pytest.mark.parametrize("kernel", ["gaussian", "cosine", "linear"])
@pytest.mark.parametrize("spoiler", [np.nan, np.inf, 0])
def test_a_change_that_is_not_noticed_leaves_the_jvm_working(rng, kernel, spoiler):
    rows = rng.normal(size=(70_000, 64)).astype(np.float32)
    model = tw.dpp(rows, kernel=kernel, size=5)
    model._probes = []
    rows[:] = spoiler
    for question in model.best, model.sample:
        with contextlib.suppress(tw.TiltwalkError):
            question()
    assert tw.trees(nx.complete_graph(4)).count() == 16


def test_threads_share_a_model(rng):
    model = tw.dpp(rng.normal(size=(100, 4)), size=5)
    found = {}
    threads = [threading.Thread(target=lambda k=k: found.update({k: model.sample(200, seed=k)})) for k in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    for k in range(4):
        np.testing.assert_array_equal(found[k], model.sample(200, seed=k, threads=1))


def test_a_forked_child_gets_an_error():
    code = """
import gc, os, sys, numpy as np, tiltwalk as tw
rows = np.arange(12.0).reshape(6, 2)
model = tw.dpp(rows, size=2)
tw.rerank(rows, rows[:, 0], 2)
if os.fork() == 0:
    for job in model.sample, lambda: model.score([0, 1]), lambda: tw.dpp(rows), lambda: tw.rerank(rows, rows[:, 0], 2):
        try:
            job()
        except tw.JvmError as error:
            print("spawn" in str(error))
    del model
    gc.collect()
    sys.exit()
print(os.wait()[1], len(model.best()))
"""
    assert python(code).split() == ["True"] * 4 + ["0", "2"]
