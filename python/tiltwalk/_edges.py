"""NetworkX graphs, SciPy sparse matrices and lists of edges, as Java's graphs."""

import numbers
from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import doubles, indices, ints
from ._errors import InvalidInputError
from ._jvm import call, java

Edge = tuple[Hashable, Hashable]


class EdgeList(NamedTuple):
    """Where the nodes are 0, 1, 2 and on, `edges` may be an array with a row for each, which is far quicker."""

    nodes: list[Hashable]
    edges: list[Edge] | NDArray[Any]
    weights: ArrayLike | None

    def in_file_order(self) -> "EdgeList":
        """Numbers the nodes as a file of these edges would, so that a seed gives the command line's draws."""
        if isinstance(self.edges, np.ndarray):
            return self
        if all(isinstance(node, numbers.Integral) for node in self.nodes):
            return self._replace(nodes=sorted(self.nodes))  # type: ignore[type-var]
        ends = [node for edge in self.edges for node in edge]
        return self._replace(nodes=list(dict.fromkeys(ends + self.nodes)))

    def to_java(self, *, log_weights: bool = False) -> Any:
        nodes, ends = self.nodes, self.edges
        if not isinstance(ends, np.ndarray):
            number = {node: place for place, node in enumerate(nodes)}
            ends = np.array([number[node] for edge in ends for node in edge], dtype=np.int32).reshape(-1, 2)
        arrays = ints("graph", ends[:, 0]), ints("graph", ends[:, 1]), doubles("weight", self.weights)
        return call(java("Edges"), len(nodes), *arrays, bool(log_weights), lambda place: str(nodes[place]))


def read(graph: Any, weight: str | None, *, directed: bool) -> EdgeList:
    """With `weight` None, the graph's weights are ignored."""
    if hasattr(graph, "is_directed"):
        found = _of_networkx(graph, weight, directed)
    elif hasattr(graph, "tocoo"):
        found = _of_sparse(graph, directed)
    elif isinstance(graph, Iterable) and not isinstance(graph, dict) and not hasattr(graph, "shape"):
        found = _of_tuples(list(graph))
    else:
        raise InvalidInputError(
            "a graph is a NetworkX graph, a SciPy sparse matrix, or a list of (u, v) or (u, v, weight), not "
            f"{type(graph).__name__}; see networkx.from_pandas_edgelist and scipy.sparse.csr_array"
        )
    return found._replace(weights=None) if weight is None else found


def _of_networkx(graph: Any, weight: str | None, directed: bool) -> EdgeList:
    if graph.is_directed() != directed:
        wanted = "directed" if directed else "undirected"
        raise InvalidInputError(f"this family's graphs are {wanted}; pass graph.to_{wanted}()")
    triples = list(graph.edges(data=weight or "weight"))
    lacking = [(u, v) for u, v, number in triples if number is None]
    unweighted = weight is None or (weight == "weight" and len(lacking) == len(triples))
    if lacking and not unweighted:
        raise InvalidInputError(f"the edge {lacking[0]} has no {weight!r}; give it one, or pass unweighted=True")
    if unweighted and weight is not None:
        first: dict[str, object] = next((data for _, _, data in graph.edges(data=True)), {})
        if others := [name for name, value in first.items() if isinstance(value, numbers.Real)]:
            raise InvalidInputError(
                f"the edges have no 'weight', but have {others[0]!r}; pass weight={others[0]!r}, or unweighted=True"
            )
    edges = [(u, v) for u, v, _ in triples]
    return EdgeList(list(graph), edges, None if unweighted else [number for _, _, number in triples])


def _of_sparse(graph: Any, directed: bool) -> EdgeList:
    if len(graph.shape) != 2 or graph.shape[0] != graph.shape[1]:
        raise InvalidInputError(f"a graph's matrix must be square, not of the shape {graph.shape}")
    ordered = graph.tocsr(copy=True)
    ordered.sum_duplicates()
    entries = ordered.tocoo()
    rows, columns, values = entries.row, entries.col, entries.data
    if not directed:
        arrays = ints("graph", rows), ints("graph", columns), doubles("graph", values)
        kept = indices(call(java("Edges").undirectedEntries, *arrays))
        rows, columns, values = rows[kept], columns[kept], values[kept]
    return EdgeList(list(range(graph.shape[0])), np.column_stack([rows, columns]), values)


def _of_tuples(graph: list[Any]) -> EdgeList:
    lengths = {len(edge) if isinstance(edge, tuple) else 0 for edge in graph}
    if not (lengths <= {2} or lengths == {3}):
        raise InvalidInputError("a list of edges must hold only tuples (u, v), or only tuples (u, v, weight)")
    edges = [(edge[0], edge[1]) for edge in graph]
    nodes = list(dict.fromkeys(node for edge in edges for node in edge))
    return EdgeList(nodes, edges, [edge[2] for edge in graph] if lengths == {3} else None).in_file_order()
