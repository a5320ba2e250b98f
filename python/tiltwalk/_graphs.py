"""The families whose items are a graph's edges."""

import functools
from collections.abc import Hashable
from typing import Any, Unpack

import numpy as np
from numpy.typing import NDArray

from ._arrays import whole
from ._edges import Edge, read
from ._errors import InvalidInputError
from ._jvm import java, long_call
from ._keywords import Conditions, java_conditions
from ._model import Model


class EdgeModel(Model):
    """A law whose items are edges. Item i is `edges[i]`: for a NetworkX graph, the order of `graph.edges`."""

    def __init__(self, questions: Any, edges: list[Edge] | NDArray[Any]) -> None:
        super().__init__(questions)
        self._edges = edges

    @functools.cached_property
    def edges(self) -> list[Edge]:
        """Each item's two nodes."""
        return [(u, v) for u, v in self._edges.tolist()] if isinstance(self._edges, np.ndarray) else self._edges


def trees(
    graph: Any,
    *,
    forest: bool = False,
    weight: str = "weight",
    unweighted: bool = False,
    log_weights: bool = False,
    threads: int | None = None,
    **conditions: Unpack[Conditions],
) -> EdgeModel:
    """Spanning trees, in proportion to the product of their edges' weights. With `forest`, one for each component."""
    found = read(graph, None if unweighted else weight, directed=False).in_file_order()
    arguments = found.to_java(log_weights=log_weights), bool(forest), java_conditions(conditions), whole(threads)
    return EdgeModel(long_call(java("Families").trees, *arguments), found.edges)


def arborescences(
    graph: Any,
    *,
    root: Hashable | None = None,
    single_root: bool = False,
    weight: str = "weight",
    unweighted: bool = False,
    log_weights: bool = False,
    threads: int | None = None,
    **conditions: Unpack[Conditions],
) -> EdgeModel:
    """Spanning trees of a directed graph, in which the edge (u, v) makes u the parent of v."""
    found = read(graph, None if unweighted else weight, directed=True).in_file_order()
    if root is not None and root not in found.nodes:
        raise InvalidInputError(f"`root`: there is no node {root!r}")
    rooting = None if root is None else whole(found.nodes.index(root)), bool(single_root)
    arguments = found.to_java(log_weights=log_weights), *rooting, java_conditions(conditions), whole(threads)
    return EdgeModel(long_call(java("Families").arborescences, *arguments), found.edges)


def matchings(
    graph: Any,
    *,
    weight: str = "weight",
    unweighted: bool = False,
    log_weights: bool = False,
    threads: int | None = None,
    **conditions: Unpack[Conditions],
) -> EdgeModel:
    """Perfect matchings of a planar graph."""
    found = read(graph, None if unweighted else weight, directed=False).in_file_order()
    arguments = found.to_java(log_weights=log_weights), java_conditions(conditions), whole(threads)
    return EdgeModel(long_call(java("Families").matchings, *arguments), found.edges)


def tours(graph: Any, *, threads: int | None = None) -> EdgeModel:
    """Eulerian tours of a directed graph. A draw lists every edge, in the order of the tour."""
    found = read(graph, None, directed=True).in_file_order()
    return EdgeModel(long_call(java("Families").tours, found.to_java(), whole(threads)), found.edges)
