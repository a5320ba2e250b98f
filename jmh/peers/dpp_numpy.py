"""DPP computations as a NumPy and SciPy user would write them."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import lapack

from timing import Arguments, Race, versions

Matrix = NDArray[np.float64]
BUILD = versions("numpy", "scipy")


def marginals(arguments: Arguments) -> Race:
    """P(i) = 1 - b_i [(L + diag b)^-1]_ii with b = exp(-2h), for each field h.

    This form would overflow under huge fields, but it is the cheapest, which favours the peer.
    """
    kernel, fields = arguments.matrix("kernel"), arguments.matrix("fields")
    count, n = fields.shape
    stack = np.empty((count, n, n))

    def shifted(shifts: Matrix) -> Matrix:
        stack[:] = kernel
        stack.reshape(count, -1)[:, :: n + 1] += shifts
        return stack

    def by_inverse() -> Matrix:
        shifts = np.exp(-2 * fields)
        return 1 - shifts * np.linalg.inv(shifted(shifts)).diagonal(axis1=1, axis2=2)

    def by_cholesky() -> Matrix:
        shifts = np.exp(-2 * fields)
        for matrix in shifted(shifts):
            # The transpose is in Fortran order, so LAPACK works in place.
            lapack.dpotrf(matrix.T, lower=1, overwrite_a=1)
            lapack.dtrtri(matrix.T, lower=1, overwrite_c=1)
        return 1 - shifts * np.einsum("fij,fij->fi", stack, stack)

    tilted = kernel * np.outer(np.exp(fields[-1]), np.exp(fields[-1]))
    expected = np.linalg.solve(tilted + np.eye(n), tilted).diagonal()
    return Race(
        {"dpotrf and dtrtri": by_cholesky, "batched inv": by_inverse},
        lambda answer: np.allclose(answer[-1], expected, rtol=0, atol=1e-8),
        BUILD,
        operations=count,
    )


def point_marginals(arguments: Arguments) -> Race:
    """From points to the marginals of their Gaussian DPP. A size k of 0 leaves the size free."""
    rows, k = arguments.matrix("rows") / float(arguments["bandwidth"]), int(arguments["k"])
    n = len(rows)

    def kernel() -> Matrix:
        halves = np.einsum("ij,ij->i", rows, rows)[:, None] / 2
        ones = np.ones_like(halves)
        exponents = np.hstack([rows, -halves, ones]) @ np.hstack([rows, ones, -halves]).T
        return np.exp(exponents, out=exponents)

    def by_cholesky() -> Matrix:
        matrix = kernel()
        matrix.flat[:: n + 1] += 1
        lapack.dpotrf(matrix.T, lower=1, overwrite_a=1)
        lapack.dtrtri(matrix.T, lower=1, overwrite_c=1)
        return 1 - np.einsum("ij,ij->i", matrix, matrix)

    def symmetric_polynomials(values: Matrix) -> Matrix:
        table = np.zeros((n + 1, k + 1))
        table[:, 0] = 1
        for j, value in enumerate(values):
            table[j + 1, 1:] = table[j, 1:] + value * table[j, :-1]
        return table

    def by_spectrum() -> Matrix:
        values, vectors = np.linalg.eigh(kernel())
        values = np.maximum(values, 0) / values[-k]
        before, after = symmetric_polynomials(values), symmetric_polynomials(values[::-1])[::-1]
        return vectors**2 @ (values * np.einsum("ij,ij->i", before[:-1, :k], after[1:, k - 1 :: -1]) / before[n, k])

    if k:
        return Race({"eigh": by_spectrum}, lambda answer: np.isclose(answer.sum(), k), BUILD)
    first = np.linalg.solve(kernel() + np.eye(n), kernel()[0])[0]
    return Race({"dpotrf and dtrtri": by_cholesky}, lambda answer: np.isclose(answer[0], first), BUILD)


def greedy(arguments: Arguments) -> Race:
    """The greedy most likely subset by incremental Cholesky, from features."""
    features, k = arguments.matrix("features"), int(arguments["k"])

    def whole_kernel() -> list[int]:
        kernel = features @ features.T
        return choose(kernel.diagonal().copy(), kernel.__getitem__, k)

    def rows_on_demand() -> list[int]:
        diagonal = np.einsum("ij,ij->i", features, features)
        return choose(diagonal, lambda item: features @ features[item], k)

    def last_is_farthest_from_the_rest(chosen: list[int]) -> bool:
        basis, _ = np.linalg.qr(features[chosen[:-1]].T)
        distances = np.linalg.norm(features - features @ basis @ basis.T, axis=1)
        return len(set(chosen)) == k and chosen[-1] == distances.argmax()

    modes = {"whole kernel": whole_kernel, "kernel rows on demand": rows_on_demand}
    return Race(modes, last_is_farthest_from_the_rest, BUILD)


def choose(gains: Matrix, kernel_row: Callable[[int], Matrix], k: int) -> list[int]:
    factor = np.empty((k, len(gains)))
    chosen = [int(gains.argmax())]
    for step in range(k - 1):
        item = chosen[-1]
        residual = kernel_row(item) - factor[:step, item] @ factor[:step]
        factor[step] = residual / np.sqrt(gains[item])
        gains -= factor[step] ** 2
        gains[item] = -np.inf
        chosen.append(int(gains.argmax()))
    return chosen
