"""Diverse subsets."""

from typing import Any, Unpack

import numpy as np
from numpy.typing import ArrayLike

from ._arrays import ItemNumbers, doubles, ints, matrix, real, view, whole
from ._callbacks import Kernel, kernel_row
from ._errors import InvalidInputError
from ._frames import ColumnNames, Frame, column, is_frame, require_aligned
from ._jvm import call, java, long_call
from ._keywords import Conditions, java_conditions
from ._model import Model


def dpp(
    table: Any,
    *,
    kernel: str | Kernel | None = None,
    size: int | None = None,
    expected_size: float | None = None,
    bandwidth: float | None = None,
    objective: str | None = None,
    avoid: ItemNumbers | None = None,
    quality: ArrayLike | None = None,
    scores: ArrayLike | None = None,
    query: ArrayLike | None = None,
    diversity: float | None = None,
    columns: ColumnNames | None = None,
    standardize: bool = False,
    threads: int | None = None,
    **conditions: Unpack[Conditions],
) -> Model:
    """A determinantal point process on the rows of an array or a data frame, which are numbered by position.

    `kernel` is "gaussian" (the default), "cosine", "linear", "tanimoto", "likelihood", "marginal", "identity", or a
    function of an item's number and an array of other items' numbers. For the last two, `table` may be the number of
    items. `quality`, `scores` and `target` may name a frame's column.

    A contiguous array of floats is read in place, so leave it unchanged while the model is in use.
    """
    aside: list[str] = []

    def by_row(keyword: str, values: ArrayLike | None) -> ArrayLike | None:
        if not isinstance(values, str):
            require_aligned(table, keyword, values)
            return values
        aside.append(values)
        return np.asarray(column(table, keyword, values))

    require_aligned(table, "field", conditions.get("field"))
    if "target" in conditions:
        conditions["target"] = by_row("target", conditions["target"])
    keywords = call(
        java("DppKeywords"),
        None if callable(kernel) else kernel,
        real(bandwidth),
        whole(size),
        real(expected_size),
        real(diversity),
        objective,
        doubles("quality", by_row("quality", quality)),
        doubles("scores", by_row("scores", scores)),
        doubles("query", query),
        ints("avoid", avoid),
        java_conditions(conditions),
        whole(threads),
    )
    is_count = isinstance(table, int | np.integer)
    if callable(kernel):
        if columns is not None or standardize:
            raise InvalidInputError("`columns` and `standardize` do not apply to a kernel that is a function")
        return Model(long_call(keywords.ofFunction, int(table) if is_count else len(table), kernel_row(kernel)))
    if is_count:
        return Model(long_call(keywords.ofItems, int(table)))
    if is_frame(table) or columns is not None or standardize:
        frame = Frame(table, columns, standardize=standardize, aside=aside)
        return Model(long_call(keywords.ofFrame, frame.java), frame.arrays)
    rows = matrix("table", table)
    return Model(long_call(keywords.ofVectors, view(rows)), [rows])
