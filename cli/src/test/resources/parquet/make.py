"""Writes the files beside it, which ParquetTableTest reads. Needs pandas and pyarrow."""

from datetime import date
from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

HERE = Path(__file__).parent
VECTORS = [[1, 0, 2], [1, 0, 2], [0, 3, 200]]


def write(name, columns, **options):
    pq.write_table(
        pa.table(columns), HERE / f"{name}.parquet", store_schema=False, **options
    )


def embeddings(name, kind, **options):
    vectors = pa.array(VECTORS, pa.list_(pa.float64())).cast(kind)
    write(
        name,
        {"text": ["a", None, "é"], "n": [5, 90, 6], "embedding": vectors},
        **options,
    )


embeddings("list-snappy", pa.list_(pa.float32()))
embeddings(
    "large-zstd", pa.large_list(pa.float64()), compression="zstd", row_group_size=2
)
embeddings("fixed-gzip", pa.list_(pa.float16(), 3), compression="gzip")
embeddings(
    "bytes-plain", pa.list_(pa.uint8()), compression="none", data_page_version="2.0"
)
embeddings("brotli", pa.list_(pa.float32()), compression="brotli")
write(
    "nulls",
    {"v": [None, [1.0, 2.0], [], [3.0, None], [5.0, 6.0]], "q": [1, 2, 3, 4, 5]},
)
write(
    "names",
    {
        "Sepal.Length": [1.5, 2.5],
        "tags": [["a"], []],
        "element": [3, 4],
        "a.b": ["x", "y"],
    },
)
write("ragged", {"v": [[1.0, 2.0], [3.0]], "x": [1, 2]})
write("nested", {"v": [[[1.0, 2.0]], [[3.0, 4.0]]], "x": [1, 2]})
write("printed", {"v": ["[1.0, 2.0]", "[3.0, 4.0]"], "x": [1, 2]})
write(
    "types",
    {
        "id": [0, 1],
        "unsigned": pa.array([2**64 - 1, 1], pa.uint64()),
        "price": [Decimal("-1.25"), Decimal("3.50")],
        "day": [date(2020, 2, 29), None],
        "sold": [True, False],
    },
)
pd.DataFrame(
    {"x": [1.5, 2.5], "y": [3, 4]}, index=pd.Index([70, 20], name="year")
).to_parquet(HERE / "index.parquet")
# Enough floats to be kept as floats. The last row differs, and in the second file lacks a number.
for name, last in (("many-floats", 5.0), ("many-floats-gap", None)):
    rows = [[1.0] * 64] * 65_999 + [[1.0] * 63 + [last]]
    write(name, {"v": pa.array(rows, pa.list_(pa.float32()))}, compression="zstd")

# The rest hold the points (0, 0), (0.5, 0) and (0, 9) beside something awkward.
POINTS = {"a": [0.0, 0.5, 0.0], "b": [0.0, 0.0, 9.0]}
PAIRS = [[0.0, 0.0], [0.5, 0.0], [0.0, 9.0]]
write("joined", {"year": [1990, 2020, 1991], "v": ["0.0,0.0", "0.5,0.0", "0.0,9.0"]})
write(
    "bytes",
    {"year": [1990, 2020, 1991], "v": [np.array(pair).tobytes() for pair in PAIRS]},
)
write(
    "lists-of-one",
    POINTS | {"whole": [[700], [100], [5]], "real": [[0.5], [70.5], [1.5]]},
)
write("numerals", POINTS | {"zip": ["02134", "90210", "10001"]})
frame = pd.DataFrame(POINTS)
frame["wait"] = pd.to_timedelta([36, -1, 48], unit="h")
frame["month"] = pd.PeriodIndex(["2021-01", "2021-02", "1969-12"], freq="M")
frame.attrs["lost"] = float("nan")
frame.to_parquet(HERE / "pandas-times.parquet")
pq.write_table(
    pa.table(POINTS | {"wait": pa.array([1, 10**9, 2], pa.duration("ms"))}),
    HERE / "arrow-times.parquet",
)

table = pa.table({"name": ["p", "q", "r"], "v": PAIRS})
with pq.ParquetWriter(
    HERE / "empty-group.parquet", table.schema, store_schema=False
) as writer:
    for start, count in ((0, 0), (0, 2), (2, 0), (2, 1)):
        writer.write_table(table.slice(start, count))
(HERE / "parts.parquet").mkdir(exist_ok=True)
(HERE / "parts.parquet" / "_SUCCESS").touch()
for number, start, count in ((1, 0, 0), (2, 0, 2), (10, 2, 1)):
    pq.write_table(
        table.slice(start, count),
        HERE / f"parts.parquet/part.{number}.parquet",
        store_schema=False,
    )

SPARK = pa.struct(
    [
        pa.field("type", pa.int8(), nullable=False),
        ("size", pa.int32()),
        ("indices", pa.list_(pa.int32())),
        ("values", pa.list_(pa.float64())),
    ]
)
vectors = [(0, 2, [], []), None, (1, None, None, [0.5, 0.0]), (0, 2, [1], [9.0])]
write("spark", {"label": [1.0, 0.0, 0.0, 1.0], "features": pa.array(vectors, SPARK)})

pd.DataFrame(
    {
        "group": pd.Categorical([1, 2, 3] * 4),
        "region": ["NA"] * 6 + ["EU"] * 6,
        "y": [1.1, 5.1, 0.9, 0.9, 4.9, 1.1, 3.1, 6.9, 3.1, 2.9, 7.1, 2.9],
    }
).to_parquet(HERE / "categorical.parquet")


def varint(number):
    """A positive number as Thrift's compact protocol writes it."""
    number, encoded = 2 * number, b""
    while number > 127:
        number, encoded = number >> 7, encoded + bytes([number & 127 | 128])
    return encoded + bytes([number])


def write_edited(name, edit):
    """Makes what pyarrow cannot write, or not in a small file, by editing a footer."""
    column = pa.array(
        PAIRS, pa.list_(pa.field("element", pa.float64(), nullable=False))
    )
    table = pa.table([column], pa.schema([pa.field("v", column.type, nullable=False)]))
    path = HERE / f"{name}.parquet"
    pq.write_table(
        table,
        path,
        store_schema=False,
        compression="none",
        use_dictionary=False,
        write_statistics=False,
    )
    size = pq.read_metadata(path).row_group(0).column(0).total_compressed_size
    data = path.read_bytes()
    start = len(data) - 8 - int.from_bytes(data[-8:-4], "little")
    footer = edit(data[start:-8], size)
    path.write_bytes(
        data[:start] + footer + len(footer).to_bytes(4, "little") + b"PAR1"
    )


def resized(change):
    """A chunk states its size twice in a row: uncompressed, and compressed."""
    return lambda footer, size: footer.replace(
        (b"\x16" + varint(size)) * 2, (b"\x16" + varint(change(size))) * 2, 1
    )


def bare_repeated(footer, _):
    """Replaces the list's three levels in the schema, which follows the version, by `repeated double v`."""
    schema = (
        b"\x19\x2c" + b"\x48\x06schema\x15\x02\x00" + b"\x15\x0a\x25\x04\x18\x01v\x00"
    )
    rest = footer[footer.index(b"element\x00") + len(b"element\x00") :]
    return (
        footer[:2]
        + schema
        + rest.replace(b"\x38\x01v\x04list\x07element", b"\x18\x01v")
    )


write_edited("huge-chunk", resized(lambda _: 2**31))
write_edited("short-chunk", resized(lambda size: size - 8))
write_edited("repeated", bare_repeated)
