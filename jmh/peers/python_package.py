"""Tiltwalk's Python package, with every conversion timed, and the NumPy rerankers that it would replace."""

import itertools
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from timing import SAMPLES, Arguments, Race, versions

Floats = NDArray[np.float32]
WARM_UP_SECONDS = 5


def warm(call: Callable[[], Any], is_right: Callable[[Any], bool]) -> Race:
    end = time.perf_counter() + WARM_UP_SECONDS
    while time.perf_counter() < end:
        call()
    return Race({"default": call}, is_right, versions("jpype", "numpy"))


def requests(arguments: Arguments) -> Callable[[], tuple[Floats, Floats]]:
    """Gives each query's hits in turn. A row of the file is a vector and then its score."""
    rows = arguments.matrix("requests").astype(np.float32)
    queries = rows.reshape(-1, int(arguments["hits"]), rows.shape[1])
    return itertools.cycle([(hits[:, :-1].copy(), hits[:, -1].copy()) for hits in queries]).__next__


def are_ten(picks: Any) -> bool:
    return len(set(picks)) == 10


def rerank(arguments: Arguments) -> Race:
    import tiltwalk  # The NumPy side must run without it.

    request, diversity = requests(arguments), float(arguments["diversity"])
    return warm(lambda: tiltwalk.rerank(*request(), 10, diversity=diversity), are_ten)


def numpy_rerank(arguments: Arguments) -> Race:
    """The greedy rule of Chen, Zhang and Zhou (2018), on rows that are known to have length 1."""
    request, diversity = requests(arguments), float(arguments["diversity"])

    def greedy() -> list[int]:
        vectors, scores = request()
        weights = np.exp((scores - scores.mean()) * (2 * (1 - diversity) / diversity / scores.std()))
        residuals = np.ones(len(scores), np.float32)
        factor = np.empty((9, len(scores)), np.float32)
        picks = [int(weights.argmax())]
        for t in range(9):
            last = picks[-1]
            factor[t] = (vectors @ vectors[last] - factor[:t, last] @ factor[:t]) / np.sqrt(residuals[last])
            residuals -= factor[t] ** 2
            residuals[last] = -1
            picks.append(int((weights * residuals).argmax()))
        return picks

    return Race({"greedy DPP": greedy}, are_ten, versions("numpy"))


def first_draw(arguments: Arguments) -> Race:
    import tiltwalk

    rows, seeds = arguments.matrix("embeddings"), itertools.count()
    return warm(lambda: tiltwalk.dpp(rows, kernel="cosine", size=10).sample(seed=next(seeds))[0], are_ten)


def tree(arguments: Arguments) -> Race:
    import networkx
    import tiltwalk

    graph, seeds = networkx.Graph(arguments.matrix("edges")[:, :2].astype(int).tolist()), itertools.count()

    def draw() -> list[Any]:
        model = tiltwalk.trees(graph)
        return [model.edges[edge] for edge in model.sample(seed=next(seeds))[0]]

    return warm(draw, lambda edges: networkx.is_tree(networkx.Graph(edges)) and len(edges) == len(graph) - 1)


def first_answer(_: Arguments) -> dict[str, object]:
    build = versions("tiltwalk", "jpype", "numpy")
    code = """
import time
start = time.perf_counter()
import numpy, tiltwalk
tiltwalk.dpp(numpy.random.default_rng(1).normal(size=(200, 8)), size=10).sample(seed=1)
print(time.perf_counter() - start)
"""
    runs = [subprocess.check_output([sys.executable, "-c", code], text=True).strip() for _ in range(SAMPLES + 1)]
    return {"build": build, "samples": " ".join(runs[1:])}
