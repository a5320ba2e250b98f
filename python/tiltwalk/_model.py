"""The questions that every family answers."""

import copy
import math
from collections.abc import Iterable
from typing import Any, NamedTuple, NoReturn, Self, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import Floats, Indices, ItemNumbers, doubles, floats, indices, ints, long, seed_bits, whole
from ._errors import InvalidInputError
from ._jvm import call, long_call
from ._keywords import Conditions, Method, java_conditions, java_method


class Estimate(NamedTuple):
    """Marginals with their errors. If they are exact, the errors and `states` are 0."""

    probabilities: Floats
    standard_errors: Floats
    states: int


class CheckResult(NamedTuple):
    """How far some draws are from their law, beyond what chance explains, give or take `margin`.

    They have `passed` unless that error is shown to be above the tolerance.
    """

    passed: bool
    statistic: str
    error: float
    margin: float
    impossible_draws: int


class Model:
    """A law on subsets of items, which are numbered from 0. It is immutable, and threads may share it."""

    def __init__(self, questions: Any, viewed: Iterable[NDArray[Any]] = ()) -> None:
        """Keeps alive the arrays that Java reads in place."""
        self._questions = questions
        self._probes = [(probe, probe.tobytes()) for probe in map(_probe, viewed)]

    @property
    def _java(self) -> Any:
        for probe, numbers in self._probes:
            if probe.tobytes() != numbers:
                raise InvalidInputError("the model's array has changed; build the model again, or pass it a copy")
        return self._questions

    @property
    def items(self) -> int:
        """The number of items."""
        return int(call(self._java.items))

    def sample(
        self,
        draws: int = 1,
        *,
        seed: int | None = None,
        first_draw: int = 0,
        threads: int | None = None,
        **method: Unpack[Method],
    ) -> list[Indices]:
        """Independent draws, each as its items' numbers. They are the command line's draws for the same seed."""
        arguments = whole(draws), long(first_draw), seed_bits(seed), java_method(method), whole(threads)
        packed = indices(long_call(self._java.sample, *arguments))
        ends = packed[:draws].tolist()
        return [packed[start:end] for start, end in zip([draws, *ends], ends, strict=False)]

    def method(self, **method: Unpack[Method]) -> str:
        """The name of the method by which `sample` draws."""
        return str(long_call(self._java.method, java_method(method)))

    def best(
        self,
        *,
        objective: str | None = None,
        seed: int | None = None,
        spin_sweeps: int | None = None,
        threads: int | None = None,
    ) -> Indices:
        """The most probable draw that was found. A DPP's is in the order of its greedy picks."""
        return indices(long_call(self._java.best, objective, seed_bits(seed), whole(spin_sweeps), whole(threads)))

    def is_best_proved(self) -> bool:
        """Whether `best` is sure to give the most probable draw."""
        return bool(long_call(self._java.isBestProved))

    def marginals(
        self,
        *,
        pairs: bool = False,
        draws: int | None = None,
        seed: int | None = None,
        threads: int | None = None,
        **method: Unpack[Method],
    ) -> Floats:
        """Each item's probability of being in a draw. With `pairs`, the symmetric matrix of each two items'."""
        if not pairs:
            return self.estimate_marginals(draws=draws, seed=seed, threads=threads, **method).probabilities
        if draws is not None or method:
            raise InvalidInputError("`draws` and `method` apply only without `pairs`")
        rows = long_call(self._java.pairs, whole(threads))
        return floats(rows).reshape(len(rows), len(rows))

    def estimate_marginals(
        self,
        *,
        draws: int | None = None,
        seed: int | None = None,
        threads: int | None = None,
        **method: Unpack[Method],
    ) -> Estimate:
        """The marginals with their standard errors, for a model that is too large for exact ones."""
        found = long_call(self._java.marginals, whole(draws), seed_bits(seed), java_method(method), whole(threads))
        probabilities = floats(found.probabilities())
        errors = np.zeros_like(probabilities) if found.isExact() else floats(found.standardErrors())
        return Estimate(probabilities, errors, int(found.states()))

    def count(self, *, log: bool = False, threads: int | None = None) -> int | float:
        """The total weight of all draws, as an int if it is known exactly. With `log`, its natural logarithm."""
        if not log and (digits := bytes(long_call(self._java.exactCount, whole(threads)))):
            return int.from_bytes(digits, signed=True)
        logarithm = float(long_call(self._java.logCount, whole(threads)))
        if not log and math.isfinite(logarithm) and abs(logarithm) > -math.log(np.finfo(np.float64).tiny):
            raise InvalidInputError(f"a float cannot hold the count, exp({logarithm}); pass log=True")
        return logarithm if log else math.exp(logarithm)

    def score(self, draw: ItemNumbers) -> float:
        """A draw's log-probability, or -inf if it is impossible."""
        return float(long_call(self._java.score, ints("draw", draw)))

    def fit(
        self,
        target: ArrayLike | None = None,
        *,
        observed: Iterable[ItemNumbers] | None = None,
        threads: int | None = None,
    ) -> Floats:
        """The field that gives the marginals `target`, or that best explains `observed` draws. `given` applies it."""
        if observed is not None and target is None:
            draws = [ints("observed", draw) for draw in observed]
            return floats(long_call(self._java.fitObserved, draws, whole(threads)))
        if observed is None and target is not None:
            return floats(long_call(self._java.fitTarget, doubles("target", target), whole(threads)))
        raise InvalidInputError("fit needs either `target` or `observed`")

    def given(self, **conditions: Unpack[Conditions]) -> Self:
        """This model under more conditions."""
        model = copy.copy(self)
        if (keywords := java_conditions(conditions)) is not None:
            model._questions = long_call(self._java.given, keywords)
        return model

    def check(
        self, draws: int, *, seed: int | None = None, threads: int | None = None, **method: Unpack[Method]
    ) -> CheckResult:
        """Measures a method's error on this model, from so many draws."""
        verdict = long_call(self._java.check, whole(draws), seed_bits(seed), java_method(method), whole(threads))
        found = verdict.result()
        errors = float(found.error()), float(found.margin()), int(found.impossibleDraws())
        return CheckResult(bool(verdict.passed()), str(found.statistic()).lower(), *errors)

    def __repr__(self) -> str:
        return f"<tiltwalk.{type(self).__name__} of {call(self._questions.items)} items>"

    def __copy__(self) -> Self:
        other = object.__new__(type(self))
        other.__dict__.update(self.__dict__)
        return other

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> NoReturn:
        raise TypeError("a model lives in this process's JVM and cannot be pickled; build it in each process")


def _probe(array: NDArray[Any]) -> NDArray[Any]:
    """A view of some of its numbers, down the rows and across the columns, by which to notice a change."""
    return array[:: len(array) // 32 + 1, :: array.shape[1] // 8 + 1]
