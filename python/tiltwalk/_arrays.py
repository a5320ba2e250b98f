"""Arrays and numbers, to Java and back. Each function passes None through."""

import ctypes
import operator
from collections.abc import Iterable
from typing import Any

import jpype
import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import InvalidInputError
from ._jvm import call, java, require_jvm

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
ItemNumbers = Iterable[int] | NDArray[np.integer[Any]]

_FLOATS = (np.dtype(np.float32), np.dtype(np.float64))
_FLOATS_OR_BYTES = (*_FLOATS, np.dtype(np.int8))
_INT_MIN, _INT_MAX = -(2**31), 2**31 - 1


def numbers(name: str, values: ArrayLike, dimensions: int) -> NDArray[Any]:
    """An array of real numbers, with NaN for any that are masked."""
    if hasattr(values, "tocoo"):
        raise InvalidInputError(f"`{name}` must be dense; pass {name}.toarray()")
    try:
        array = np.asarray(values)
        if array.dtype.kind == "O":
            array = np.array(array.tolist(), dtype=np.float64)
    except (TypeError, ValueError) as cause:
        raise InvalidInputError(f"`{name}` is not an array of numbers: {cause}") from None
    if array.dtype.kind not in "fiub":
        raise InvalidInputError(f"`{name}` must hold real numbers, not {array.dtype}")
    if array.ndim != dimensions:
        shape = "one dimension" if dimensions == 1 else "two dimensions"
        raise InvalidInputError(f"`{name}` must have {shape}, not the shape {array.shape}")
    return np.where(values.mask, np.nan, array) if hasattr(values, "filled") and hasattr(values, "mask") else array


def vector(name: str, values: ArrayLike) -> NDArray[Any]:
    """Floats or doubles that Java can read in place."""
    return _contiguous(name, values, 1, _FLOATS)


def matrix(name: str, values: ArrayLike) -> NDArray[Any]:
    """Rows that Java can read in place."""
    return _contiguous(name, values, 2, _FLOATS_OR_BYTES)


def _contiguous(name: str, values: ArrayLike, dimensions: int, dtypes: tuple[np.dtype[Any], ...]) -> NDArray[Any]:
    """The array itself if it will do, and otherwise a copy in the narrowest floats that hold it."""
    if type(values) is np.ndarray and values.ndim == dimensions and values.dtype in dtypes:
        return np.ascontiguousarray(values)
    array = numbers(name, values, dimensions)
    dtype = array.dtype if array.dtype in dtypes else np.promote_types(array.dtype, np.float32)
    return np.ascontiguousarray(array, dtype=dtype if dtype in dtypes else np.float64)


def address(array: NDArray[Any]) -> int:
    try:
        return ctypes.addressof(ctypes.c_char.from_buffer(array))
    except (TypeError, ValueError):  # It is read-only or empty. This way takes three times as long.
        return array.ctypes.data


def view(rows: NDArray[Any]) -> Any:
    """Java's view of a result of `matrix`. The caller must keep the array for as long as Java may read it."""
    return call(java("NumpyArrays").view, address(rows), *rows.shape, rows.itemsize)


def doubles(name: str, values: ArrayLike | None) -> Any:
    if values is None:
        return None
    array = vector(name, values).astype(np.float64, copy=False)
    return call(java("NumpyArrays").doubles, address(array), len(array))


def ints(name: str, values: ItemNumbers | None) -> Any:
    if values is None:
        return None
    try:
        array = np.asarray(list(values) if isinstance(values, Iterable) and not hasattr(values, "shape") else values)
    except ValueError:
        raise InvalidInputError(f"`{name}` must be one list of whole numbers, not a list of lists") from None
    if array.ndim != 1 or (array.size > 0 and array.dtype.kind not in "iu"):
        raise InvalidInputError(f"`{name}` must be a list of whole numbers, not {array.dtype} of shape {array.shape}")
    if array.size > 0 and not _INT_MIN <= array.min() <= array.max() <= _INT_MAX:
        raise InvalidInputError(f"`{name}` holds a number that is too large to be an item's")
    require_jvm()
    return jpype.JInt[:](array.astype(np.int32))


def whole(value: int | None) -> Any:
    """Java's int, since JPype does not box a plain one."""
    if value is None:
        return None
    if not _INT_MIN <= operator.index(value) <= _INT_MAX:
        raise InvalidInputError(f"{value} is past the limit of {_INT_MAX}")
    require_jvm()
    return jpype.JInt(value)


def long(value: int | None) -> Any:
    require_jvm()
    return None if value is None else jpype.JLong(operator.index(value))


def real(value: float | None) -> float | None:
    return None if value is None else float(value)


def seed_bits(seed: int | None) -> Any:
    """A seed's low 64 bits, so that any hash can be one."""
    return None if seed is None else long((operator.index(seed) + 2**63) % 2**64 - 2**63)


def floats(java_array: Any) -> Floats:
    return np.array(java_array, dtype=np.float64)


def indices(java_array: Any) -> Indices:
    return np.array(java_array, np.intp)
