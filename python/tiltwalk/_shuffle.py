"""Shuffles of sequences."""

import itertools
from collections.abc import Iterable
from typing import TypedDict, Unpack, overload

from ._arrays import ints, seed_bits, whole
from ._errors import InvalidInputError
from ._jvm import java, long_call
from ._keywords import any_given


class ShuffleKeywords(TypedDict, total=False):
    k: int | None
    fix: str
    keep_case: bool
    fix_masked: bool
    seed: int | None
    threads: int | None


@overload
def shuffle(sequences: str, draws: int = 1, **keywords: Unpack[ShuffleKeywords]) -> list[str]: ...  # type: ignore[overload-overlap]
@overload
def shuffle(sequences: Iterable[str], draws: int = 1, **keywords: Unpack[ShuffleKeywords]) -> list[list[str]]: ...
def shuffle(
    sequences: str | Iterable[str], draws: int = 1, **keywords: Unpack[ShuffleKeywords]
) -> list[str] | list[list[str]]:
    """Uniform shuffles that keep the count of every word of `k` letters: `draws` of a sequence, or of each of many."""
    any_given(keywords, ShuffleKeywords.__annotations__)
    records = [sequences] if isinstance(sequences, str) else list(sequences)
    letters = "".join(records)
    if not letters.isascii() or not letters.isprintable() or " " in letters:
        raise InvalidInputError("a sequence may hold only ASCII letters and signs, with no white space")
    cases = bool(keywords.get("keep_case")), bool(keywords.get("fix_masked"))
    shuffled = long_call(
        java("Shuffles").of,
        (letters if any(cases) else letters.upper()).encode(),
        ints("sequences", itertools.accumulate(map(len, records))),
        whole(draws),
        whole(keywords.get("k")),
        keywords.get("fix", ""),
        *cases,
        seed_bits(keywords.get("seed")),
        whole(keywords.get("threads")),
    )
    text = str(memoryview(shuffled), "ascii")
    ends = itertools.accumulate((len(record) for record in records for _ in range(draws)), initial=0)
    pieces = (text[start:end] for start, end in itertools.pairwise(ends))
    found = [list(itertools.islice(pieces, draws)) for _ in records]
    return found[0] if isinstance(sequences, str) else found
