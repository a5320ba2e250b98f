"""Trees and matchings by their determinant formulas, as a NumPy and SciPy user would write them."""

import numpy as np
from scipy.linalg import blas, inv, lapack

from dpp_numpy import BUILD, Matrix
from timing import Arguments, Race, versions


def arborescences(arguments: Arguments) -> Race:
    """The marginals of a batch of matrices of scores [parent, child], rooted at 0, by the matrix-tree theorem."""
    rows = arguments.matrix("scores")
    n = rows.shape[1]
    scores = rows.reshape(-1, n, n)
    others = np.arange(1, n)

    def marginals() -> Matrix:
        weights = np.exp(scores[:, :, 1:])
        weights[:, others, others - 1] = 0
        laplacian = -weights[:, 1:]
        laplacian[:, others - 1, others - 1] = weights.sum(axis=1)
        inverse = np.linalg.inv(laplacian)
        diagonal = inverse.diagonal(axis1=1, axis2=2)
        weights[:, 0] *= diagonal
        weights[:, 1:] *= diagonal[:, None] - inverse.transpose(0, 2, 1)
        return weights

    return Race({"batched inv": marginals}, lambda answer: np.allclose(answer.sum(axis=1), 1), BUILD)


def tree_marginals(arguments: Arguments) -> Race:
    """Each edge's weight times its effective resistance, from the dense inverse of the Laplacian."""
    edges = arguments.matrix("edges")
    (low, high), weights = np.sort(edges[:, :2].astype(int)).T, edges[:, 2]
    n = high.max() + 1

    def marginals() -> Matrix:
        matrix = np.zeros((n, n), order="F")
        np.subtract.at(matrix, (high, low), weights)
        np.fill_diagonal(matrix, np.bincount(low, weights, n) + np.bincount(high, weights, n))
        matrix[0, 0] += 1  # Grounding one vertex changes no resistance.
        lapack.dpotrf(matrix, lower=1, overwrite_a=1, clean=0)
        lapack.dpotri(matrix, lower=1, overwrite_c=1)
        return weights * (matrix[low, low] + matrix[high, high] - 2 * matrix[high, low])

    return Race({"dpotrf and dpotri": marginals}, lambda answer: np.isclose(answer.sum(), n - 1), BUILD)


def aztec_matching(arguments: Arguments) -> Race:
    """A domino tiling, by one rank-one update of the stored inverse of Kasteleyn's half-size block a domino."""
    order = int(arguments["order"])
    span = range(-order, order)
    cells = np.array([(x, y) for x in span for y in span if abs(x + 0.5) + abs(y + 0.5) <= order])
    black, white = cells[cells.sum(axis=1) % 2 == 0], cells[cells.sum(axis=1) % 2 == 1]
    gaps = np.abs(black[:, None] - white)
    kasteleyn = (gaps.sum(axis=2) == 1) * np.where(gaps[..., 1] * black[:, :1] % 2, -1.0, 1.0)
    neighbours = [row.nonzero()[0] for row in kasteleyn]
    stored = np.asfortranarray(inv(kasteleyn))
    random = np.random.default_rng(1)

    def draw() -> list[int]:
        inverse = stored.copy(order="F")
        mates = []
        for cell, near in enumerate(neighbours):
            sums = np.abs(inverse[near, cell]).cumsum()
            mate = near[sums.searchsorted(random.random() * sums[-1])]
            mates.append(mate)
            rest = inverse[:, cell + 1 :]
            if rest.size:
                blas.dger(-1 / inverse[mate, cell], inverse[:, cell], rest[mate].copy(), a=rest, overwrite_a=1)
                rest[mate] = 0
        return mates

    return Race({"dger": draw}, lambda mates: len(set(mates)) == len(black), BUILD)


def networkx_tree(arguments: Arguments) -> Race:
    import networkx  # Only this task needs it.

    graph = networkx.Graph(arguments.matrix("edges")[:, :2].astype(int).tolist())
    return Race({"default": lambda: networkx.random_spanning_tree(graph)}, networkx.is_tree, versions("networkx"))
