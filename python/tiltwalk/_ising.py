"""Spins."""

from collections.abc import Hashable
from typing import Any, Unpack

import numpy as np
from numpy.typing import ArrayLike

from ._arrays import ItemNumbers, doubles, ints, real, seed_bits, whole
from ._edges import read
from ._jvm import call, java, long_call
from ._keywords import Conditions, Method, java_conditions, java_method
from ._model import Model

_OBSERVABLES = {
    "energy": "energy",
    "abs_magnetization": "absoluteMagnetization",
    "binder": "binderCumulant",
    "specific_heat": "specificHeat",
    "overlap_squared": "overlapSquared",
}


class Ising(Model):
    """A law whose items are spins. Item i is `nodes[i]`, and a draw lists those that are up."""

    def __init__(self, questions: Any, nodes: list[Hashable]) -> None:
        super().__init__(questions)
        self.nodes = nodes

    def energy(self, draw: ItemNumbers) -> float:
        """The energy of the state in which these spins are up."""
        return float(call(self._java.energy, ints("draw", draw)))

    def observe(
        self,
        beta: ArrayLike | None = None,
        *,
        draws: int | None = None,
        seed: int | None = None,
        threads: int | None = None,
        **method: Unpack[Method],
    ) -> list[dict[str, float | int | str]]:
        """Thermal averages and their standard errors: a row for each `beta`, which is by default the model's own."""
        betas = None if beta is None else doubles("beta", np.atleast_1d(beta))
        arguments = betas, whole(draws), seed_bits(seed), java_method(method), whole(threads)
        return [_row(point) for point in long_call(self._java.observe, *arguments)]


def ising(
    graph: Any,
    *,
    beta: float | None = None,
    energy: bool = False,
    qubo: bool = False,
    weight: str = "weight",
    unweighted: bool = False,
    threads: int | None = None,
    **conditions: Unpack[Conditions],
) -> Ising:
    """Spins on a graph's nodes. An edge's weight J adds -J s_u s_v to the energy, and a loop's adds -J s_u.

    With `energy` the signs are reversed. With `qubo`, each variable is 0 or 1, and a weight q adds q x_u x_v.
    """
    found = read(graph, None if unweighted else weight, directed=False)
    arguments = found.to_java(), real(beta), bool(energy), bool(qubo), java_conditions(conditions), whole(threads)
    return Ising(long_call(java("Families").ising, *arguments), found.nodes)


def _row(point: Any) -> dict[str, float | int | str]:
    row: dict[str, float | int | str] = {"beta": float(point.beta())}
    for name, accessor in _OBSERVABLES.items():
        mean = getattr(point.averages(), accessor)()
        row |= {name: float(mean.value()), name + "_se": float(mean.standardError())}
    return row | {"method": str(point.method()), "states": int(point.averages().states())}
