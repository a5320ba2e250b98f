"""Users' functions, as Java calls them."""

import threading
from collections.abc import Callable
from typing import Any, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import Floats, Indices, doubles, floats, indices, numbers, whole
from ._errors import InvalidInputError
from ._jvm import java, long_call
from ._keywords import Conditions, java_conditions
from ._model import Model

BatchFunction = Callable[[Floats], ArrayLike]
Kernel = Callable[[int, Indices], ArrayLike]


def oracle(
    function: BatchFunction,
    items: int,
    *,
    batch_size: int | None = None,
    threads: int | None = None,
    **conditions: Unpack[Conditions],
) -> Model:
    """Your own law on subsets of `items` items.

    `function` takes fields, one in each row, and returns each item's half log-odds, ln(p / (1 - p)) / 2, under each
    field. A field h multiplies the weight of a draw by exp(2 h[i]) for each item i in it. An entry of inf or -inf pins
    its item, and an item that is certain to be in or out gets inf or -inf.
    """
    checked = in_turn("the oracle", function)

    def evaluate(fields: Any, count: int) -> Any:
        return doubles("", checked((count, items), floats(fields).reshape(count, items)).ravel())

    arguments = whole(items), evaluate, whole(batch_size), java_conditions(conditions), whole(threads)
    return Model(long_call(java("Families").oracle, *arguments))


def kernel_row(kernel: Kernel) -> Callable[[int, Any], Any]:
    checked = in_turn("the kernel", kernel)
    return lambda item, others: doubles("", checked((len(others),), int(item), indices(others)))


def in_turn(name: str, function: Callable[..., ArrayLike]) -> Callable[..., NDArray[Any]]:
    """Wraps a function so that threads take turns at it, and its result has the shape that is passed first."""
    turn = threading.RLock()

    def checked(shape: tuple[int, ...], *arguments: object) -> NDArray[Any]:
        with turn:
            # A copy, since the function may use its result's array again.
            result = np.array(function(*arguments))
        if result.shape != shape:
            raise InvalidInputError(f"{name} must return the shape {tuple(map(int, shape))}, not {result.shape}")
        return numbers(name, result, len(shape))

    return checked
