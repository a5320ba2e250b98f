"""A parser's dependency trees."""

from collections.abc import Iterable

import jpype
import numpy as np
from numpy.typing import ArrayLike

from ._arrays import Floats, Indices, floats, indices, numbers, seed_bits, whole
from ._jvm import call, java, long_call


class DependencyTrees:
    """The non-projective trees of a batch of sentences. Each answer has an entry for each sentence."""

    def __init__(self, scores: Iterable[ArrayLike], *, single_root: bool = False, threads: int | None = None) -> None:
        """`scores[s][head, dependent]` is a log-weight, and -inf forbids an arc. Word 0 is the root."""
        parses = java("Parses")
        matrices = [jpype.JArray.of(np.array(numbers("scores", own, 2), dtype=np.float64)) for own in scores]
        self._java = call(parses, matrices, bool(single_root), whole(threads))

    def marginals(self) -> list[Floats]:
        """Each arc's probability, laid out like the scores."""
        return [floats(sentence) for sentence in long_call(self._java.marginals)]

    def log_counts(self) -> Floats:
        """The logarithm of the total weight of the trees."""
        return floats(long_call(self._java.logCounts))

    def entropies(self) -> Floats:
        """The entropy of the trees, in nats."""
        return floats(long_call(self._java.entropies))

    def best(self) -> list[Indices]:
        """The most probable tree, as each word's head. The root's is -1."""
        return [indices(sentence) for sentence in long_call(self._java.best)]

    def sample(self, draws: int = 1, *, seed: int | None = None) -> list[Indices]:
        """Exact draws, with the heads of one in each row."""
        return [indices(sentence) for sentence in long_call(self._java.sample, whole(draws), seed_bits(seed))]
