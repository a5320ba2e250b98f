"""Random combinatorial structures: diverse subsets, spanning trees, matchings, tours and spin glasses.

Keywords are the command line's options, and one that is left out has the command line's default. The JVM starts at the
first call.
"""

from ._callbacks import oracle
from ._dpp import dpp
from ._errors import InvalidInputError, JvmError, NoDrawError, SamplingError, TiltwalkError
from ._graphs import EdgeModel, arborescences, matchings, tours, trees
from ._ising import Ising, ising
from ._langevin import Draws, langevin
from ._model import CheckResult, Estimate, Model
from ._parses import DependencyTrees
from ._potentials import Potential, linear, logistic, potential
from ._rerank import Cap, cosines, rerank, rerank_log_probability
from ._shuffle import shuffle

__version__ = "0.3.0"

__all__ = [
    "Cap",
    "CheckResult",
    "DependencyTrees",
    "Draws",
    "EdgeModel",
    "Estimate",
    "InvalidInputError",
    "Ising",
    "JvmError",
    "Model",
    "NoDrawError",
    "Potential",
    "SamplingError",
    "TiltwalkError",
    "arborescences",
    "cosines",
    "dpp",
    "ising",
    "langevin",
    "linear",
    "logistic",
    "matchings",
    "oracle",
    "potential",
    "rerank",
    "rerank_log_probability",
    "shuffle",
    "tours",
    "trees",
]
