"""Langevin dynamics."""

import importlib
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._arrays import Floats, doubles, floats, long, real, seed_bits, whole
from ._jvm import call, java, long_call
from ._potentials import Potential

_SUMMARY = {
    "mean": "mean",
    "sd": "sd",
    "ess": "ess",
    "rhat": "rhat",
    "mcse": "standardError",
    "q2.5": "lower",
    "q50": "median",
    "q97.5": "upper",
}


class Draws:
    """What the chains kept after warm-up. `values` is indexed by chain, draw and coordinate."""

    def __init__(self, draws: Any, names: list[str]) -> None:
        self.names = names
        self.values: Floats = np.stack([floats(draws.coordinate(i)) for i in range(len(names))], axis=-1)
        self._summary: list[dict[str, str | float]] = [
            {"name": name, **{column: float(getattr(row, accessor)()) for column, accessor in _SUMMARY.items()}}
            for name, row in zip(names, long_call(java("Chains").summary, draws), strict=True)
        ]

    def __repr__(self) -> str:
        return f"<tiltwalk.Draws: {self.values.shape[0]} chains of {self.values.shape[1]} draws of {self.names}>"

    def __getitem__(self, name: str) -> Floats:
        """One coordinate, by chain and draw."""
        if name not in self.names:
            raise KeyError(f"there is no coordinate {name!r}; the names are {self.names}")
        return self.values[:, :, self.names.index(name)]

    def summary(self) -> list[dict[str, str | float]]:
        """A row for each coordinate, with the command line's columns."""
        return [dict(row) for row in self._summary]

    def to_arviz(self) -> Any:
        """The posterior in ArviZ's form. In a name, "/" becomes "_", and one that is taken or reserved gains a "_"."""
        arviz = importlib.import_module("arviz")
        posterior: dict[str, Floats] = {}
        for i, given in enumerate(self.names):
            name = given.replace("/", "_")
            while name in posterior or name in ("chain", "draw"):
                name += "_"
            posterior[name] = self.values[:, :, i]
        is_old = arviz.__version__.startswith("0.")
        return arviz.from_dict(posterior=posterior) if is_old else arviz.from_dict({"posterior": posterior})


def langevin(
    potential: Potential,
    *,
    seed: int | None = None,
    scheme: str | None = None,
    step: float | None = None,
    steps: int | None = None,
    warmup: int | None = None,
    chains: int | None = None,
    thin: int | None = None,
    beta: float | None = None,
    friction: float | None = None,
    minibatch: int | None = None,
    start: ArrayLike | None = None,
    solver: str | None = None,
    picard_tolerance: float | None = None,
    threads: int | None = None,
) -> Draws:
    """Runs chains on a potential until they converge, or raises SamplingError."""
    settings = {
        "scheme": scheme,
        "beta": real(beta),
        "friction": real(friction),
        "chains": whole(chains),
        "step": real(step),
        "steps": long(steps),
        "warmup": long(warmup),
        "thin": long(thin),
        "minibatch": whole(minibatch),
        "starts": None if start is None else [doubles("start", point) for point in np.atleast_2d(start)],
    }
    run = call(java("langevin.Langevin").of, potential.java)
    for name, value in settings.items():
        run = run if value is None else call(getattr(run, name), value)
    arguments = run, solver, real(picard_tolerance), seed_bits(seed), whole(threads)
    return Draws(long_call(java("Chains").sample, *arguments), potential.names)
