"""The maximum-entropy trees of NetworkX's approximation for the asymmetric travelling salesman."""

import numpy as np

from timing import Arguments, Race, versions


def tree_distribution(arguments: Arguments) -> Race:
    import networkx  # Imported late, so that its absence is reported as a missing peer.
    from networkx.algorithms.approximation.traveling_salesman import spanning_tree_distribution

    rows = arguments.matrix("edges")
    ends = [(int(u), int(v)) for u, v in rows[:, :2]]
    graph = networkx.MultiGraph(ends)
    targets = {edge: target for (u, v), target in zip(ends, rows[:, 2], strict=True) for edge in ((u, v), (v, u))}

    def is_right(log_weights: dict[tuple[int, int], float]) -> bool:
        """Whether no marginal is over its target by more than the 20% that NetworkX promises."""
        (first, second), weights = np.array(list(log_weights)).T, np.exp(list(log_weights.values()))
        incidence = np.eye(len(graph))[first] - np.eye(len(graph))[second]
        inverse = np.linalg.pinv(incidence.T * weights @ incidence)
        marginals = weights * (incidence @ inverse * incidence).sum(axis=1)
        return bool(np.all(marginals <= 1.201 * np.array([targets[edge] for edge in log_weights])))

    return Race({"default": lambda: spanning_tree_distribution(graph, targets)}, is_right, versions("networkx"))
