"""The keywords that several calls share."""

from collections.abc import Mapping
from typing import Any, TypedDict

from numpy.typing import ArrayLike

from ._arrays import ItemNumbers, doubles, ints, real, whole
from ._jvm import call, java


class Conditions(TypedDict, total=False):
    """Conditions, which go by the items' numbers."""

    include: ItemNumbers | None
    exclude: ItemNumbers | None
    field: ArrayLike | None
    target: ArrayLike | None


class Method(TypedDict, total=False):
    """How to draw."""

    method: str | None
    tolerance: float | None
    scheme: str | None
    solver: str | None
    window: int | None
    step: float | None
    steps: int | None
    sweeps: int | None
    finish: str | None
    spin_sweeps: int | None


def java_conditions(given: Conditions) -> Any:
    if not any_given(given, Conditions.__annotations__):
        return None
    return call(
        java("ConditionKeywords"),
        ints("include", given.get("include")),
        ints("exclude", given.get("exclude")),
        doubles("field", given.get("field")),
        doubles("target", given.get("target")),
    )


def java_method(given: Method) -> Any:
    if not any_given(given, Method.__annotations__):
        return None
    return call(
        java("MethodKeywords"),
        given.get("method"),
        real(given.get("tolerance")),
        given.get("scheme"),
        given.get("solver"),
        whole(given.get("window")),
        real(given.get("step")),
        whole(given.get("steps")),
        whole(given.get("sweeps")),
        given.get("finish"),
        whole(given.get("spin_sweeps")),
    )


def any_given(given: Mapping[str, object], known: Mapping[str, object]) -> bool:
    """Whether any keyword has a value. An unknown one is refused, as Python would."""
    found = False
    for name, value in given.items():
        if name not in known:
            raise TypeError(f"unexpected keyword argument {name!r}")
        found = found or value is not None
    return found
