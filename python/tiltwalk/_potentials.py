"""The densities that Langevin dynamics can sample."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike

from ._arrays import Floats, doubles, floats, real, whole
from ._callbacks import BatchFunction, in_turn
from ._errors import InvalidInputError
from ._frames import ColumnNames, Frame, is_frame, require_aligned
from ._jvm import call, java, long_call
from ._keywords import any_given


class Potential(NamedTuple):
    """The energy U of a density exp(-U), and its coordinates' names."""

    java: Any
    names: list[str]


class RegressionKeywords(TypedDict, total=False):
    columns: ColumnNames | None
    factors: ColumnNames | None
    prior_scale: float | None
    standardize: bool
    skip_missing: bool


def potential(
    dimension: int,
    gradient: BatchFunction,
    value: BatchFunction | None = None,
    *,
    names: Sequence[str] | None = None,
    unimodal: bool = False,
) -> Potential:
    """Your own U. Each function takes points, one in each row, and returns a row or a number for each.

    The default scheme needs `value`. With `unimodal`, runs skip the search for other modes.
    """
    gradients = _on_lanes("the gradient", gradient, dimension, (dimension,))
    values = None if value is None else _on_lanes("the value", value, dimension, ())
    made = call(java("Callbacks").potential, whole(dimension), gradients, values)
    if names is not None and not len(names) == len(set(names)) == dimension:
        raise InvalidInputError(f"`names` must hold {dimension} different names")
    return Potential(
        made.unimodal() if unimodal else made, [str(name) for name in (made.names() if names is None else names)]
    )


def _on_lanes(name: str, function: BatchFunction, dimension: int, shape: tuple[int, ...]) -> Callable[[Any, int], Any]:
    """Java keeps one coordinate of every point together, which is the transpose. `shape` is that of one result."""
    checked = in_turn(name, function)

    def at(points: Any, count: int) -> Any:
        return doubles("", checked((count, *shape), floats(points).reshape(dimension, count).T).T.ravel())

    return at


def linear(
    table: Any, response: ArrayLike, *, noise: float | None = None, **keywords: Unpack[RegressionKeywords]
) -> Potential:
    """The posterior of a linear regression on a frame or an array. `response` is a column's name, or its values."""
    return _regression(table, response, False, noise, keywords)


def logistic(table: Any, response: ArrayLike, **keywords: Unpack[RegressionKeywords]) -> Potential:
    """The posterior of a logistic regression. The response holds 0 and 1, or two words."""
    return _regression(table, response, True, None, keywords)


def _regression(
    table: Any, response: ArrayLike, is_logistic: bool, noise: float | None, keywords: RegressionKeywords
) -> Potential:
    any_given(keywords, RegressionKeywords.__annotations__)
    require_aligned(table, "response", response)
    if not isinstance(response, str | int):
        response = _ranks(response) if _is_ordered_pair(response) else response
    elif is_frame(table) and response in list(table.columns) and _is_ordered_pair(table[response]):
        table = table.copy(deep=False)
        table[response] = _ranks(table[response])
    frame = Frame(
        table,
        keywords.get("columns"),
        standardize=keywords.get("standardize", False),
        skip_missing=keywords.get("skip_missing", False),
    )
    named = frame.spelled(response) if isinstance(response, str | int) else frame.append("response", response)
    priors = real(keywords.get("prior_scale")), real(noise)
    made = long_call(frame.java.regression, is_logistic, named, frame.spelled(keywords.get("factors")), *priors)
    return Potential(made, [str(name) for name in made.names()])


def _is_ordered_pair(response: Any) -> bool:
    """Whether pandas knows which of a response's two levels is the higher, so that the alphabet must not decide."""
    dtype: Any = getattr(response, "dtype", None)
    return bool(getattr(dtype, "ordered", False)) and len(dtype.categories) == 2


def _ranks(response: Any) -> Floats:
    codes = np.asarray(getattr(response, "cat", response).codes)
    return np.where(codes < 0, np.nan, codes)
