"""Hands the columns of a pandas or Polars frame, or of an array, to Java's reader of tables."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arrays import matrix, view
from ._errors import InvalidInputError
from ._jvm import call, java

ColumnNames = str | int | Iterable[str | int]


def is_frame(data: object) -> bool:
    if hasattr(type(data), "collect") or hasattr(data, "column_names"):
        raise InvalidInputError("a table is an array, or a pandas or Polars DataFrame; call collect() or to_pandas()")
    return hasattr(data, "columns")


def require_aligned(table: object, name: str, values: object) -> None:
    """Rows are paired by position, which a user of pandas would not expect where the indexes differ."""
    own, other = getattr(table, "index", None), getattr(values, "index", None)
    if own is not None and hasattr(own, "equals") and hasattr(other, "equals") and not own.equals(other):
        raise InvalidInputError(f"`{name}` has another index than the rows; reindex it, or pass its to_numpy()")


def column(data: Any, keyword: str, name: str) -> Any:
    if not is_frame(data) or name not in list(data.columns):
        raise InvalidInputError(f"`{keyword}`: the table has no column {name!r}")
    return data[name]


class Frame:
    """Java's frame, with the arrays that it reads."""

    def __init__(
        self,
        data: Any,
        columns: ColumnNames | None,
        *,
        standardize: bool,
        skip_missing: bool = False,
        aside: Sequence[str] = (),
    ) -> None:
        """The columns in `aside` have another use, and are not read."""
        if is_frame(data):
            series = list(data.items()) if hasattr(data, "items") else [(values.name, values) for values in data]
        else:
            data = matrix("table", data)
            series = [("", values) for values in data.T]
        self.rows = len(data)
        self.names = [name for name, _ in series]
        self.arrays: list[NDArray[Any]] = []
        self.java = call(java("Frame"), self.rows, self.spelled(columns), bool(standardize), bool(skip_missing))
        for name, values in series:
            if name in aside:
                self.java.add(name, "OTHER", False, None, lambda _: "")
            else:
                self._add(str(name), values)

    def spelled(self, columns: ColumnNames | None) -> str | None:
        """Columns as an option lists them. A name becomes its number, since it may hold a comma or be a numeral."""
        if columns is None:
            return None
        listed = [columns] if isinstance(columns, str) or not isinstance(columns, Iterable) else columns
        return ",".join(str(self.names.index(name) if self.names.count(name) == 1 else name) for name in listed)

    def append(self, name: str, values: Any) -> str:
        """Adds a column, and returns it as an option names it."""
        series = values if hasattr(values, "to_list") else np.asarray(values)
        if series.shape != (self.rows,):
            raise InvalidInputError(f"`{name}` has the shape {series.shape}, and the table has {self.rows} rows")
        self.names.append(name)
        self._add(name, series)
        return str(len(self.names) - 1)

    def _add(self, name: str, series: Any) -> None:
        values = np.asarray(series)
        if values.dtype.kind == "O" and len(values) > 0 and np.ndim(values[0]) > 0:
            kind, rows = _lists(name, values)
        elif values.ndim == 2:
            kind, rows = "LIST", matrix(name, values)
        elif values.dtype.kind in "fiu":
            kind, rows = "NUMBER", matrix(name, values[:, np.newaxis])
        else:
            kind, rows = "TEXT", None
        if rows is not None:
            self.arrays.append(rows)
        is_categorical = str(series.dtype).lower().startswith(("categor", "enum"))
        viewed = None if rows is None else view(rows)
        self.java.add(name, kind, is_categorical, viewed, lambda count: _text(series, int(count)))


def _lists(name: str, cells: NDArray[Any]) -> tuple[str, NDArray[Any] | None]:
    first = np.asarray(cells[0])
    if first.dtype.kind not in "fiub" or first.size == 0:
        return "WORDS", None
    if first.ndim > 1:
        return "NESTED_NUMBERS", None
    for row, cell in enumerate(cells):
        if np.shape(cell) != first.shape:
            raise InvalidInputError(f"row {row} of column {name!r} has no list of {first.size} numbers, as row 0 has")
    return "LIST", matrix(name, np.stack(cells.tolist()))


def _text(series: Any, count: int) -> str:
    """The first cells, joined by NULs. A missing one is empty."""
    if isinstance(series, np.ndarray):
        cells = [None if cell != cell else cell for cell in series[:count].tolist()]
    elif hasattr(series, "isna"):
        head = series.head(count)
        cells = head.astype(object).where(head.notna(), None).tolist()
    else:
        cells = series.head(count).to_list()
    return "\0".join("" if cell is None else str(cell).replace("\0", " ") for cell in cells)
