"""Relevant and varied search results."""

import functools
import operator
from collections.abc import Hashable, Iterable
from typing import Any, NotRequired, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike

from ._arrays import (
    Floats,
    Indices,
    ItemNumbers,
    address,
    doubles,
    floats,
    indices,
    ints,
    matrix,
    real,
    seed_bits,
    vector,
    view,
    whole,
)
from ._errors import InvalidInputError
from ._frames import require_aligned
from ._jvm import call, java, long_call
from ._keywords import any_given


class Cap(TypedDict):
    """At most `most` hits with one label, in the list or in any `per` consecutive places. None is no label."""

    groups: Iterable[Hashable]
    most: int
    per: NotRequired[int | None]


class Request(TypedDict, total=False):
    """The other fields of a request."""

    shown: ItemNumbers | None
    groups: Iterable[Hashable] | None
    most_per_group: int | None
    caps: Iterable[Cap] | None
    window: int | None
    seed: int | None


def rerank(
    vectors: ArrayLike,
    scores: ArrayLike | None = None,
    size: int | None = None,
    *,
    query: ArrayLike | None = None,
    diversity: float | None = None,
    **request: Unpack[Request],
) -> Indices:
    """The row numbers of up to `size` hits, in the order to show them.

    `scores` are on any scale, where higher is better. `diversity` is from 0, the order of the scores, to 1, which
    ignores them. With a `seed`, each pick is drawn at random. A `query` stands for scores that are its `cosines`.
    """
    if scores is None and query is not None:
        scores, query = cosines(vectors, query), None
    if scores is None or query is not None or size is None:
        raise InvalidInputError("rerank needs `size`, and either `scores` or `query`")
    require_aligned(vectors, "scores", scores)
    relevance = vector("scores", scores)
    rows = matrix("vectors", vectors) if len(relevance) or np.size(vectors) else np.empty((0, 1))
    arrays = address(rows), *rows.shape, rows.itemsize, address(relevance), len(relevance), relevance.itemsize
    if request:
        require_aligned(vectors, "groups", request.get("groups"))
    return indices(long_call(java("Reranking").top, _reranker(diversity, request), whole(size), *arrays))


def rerank_log_probability(
    picks: ItemNumbers,
    vectors: ArrayLike,
    scores: ArrayLike,
    *,
    diversity: float | None = None,
    **request: Unpack[Request],
) -> float:
    """The log-probability that `rerank`, with these keywords and a random seed, begins with `picks` in this order."""
    require_aligned(vectors, "scores", scores)
    request["seed"] = 0
    rows = matrix("vectors", vectors)
    arguments = _reranker(diversity, request), ints("picks", picks), view(rows), doubles("scores", scores)
    return float(long_call(java("Reranking").logProbability, *arguments))


def cosines(vectors: ArrayLike, query: ArrayLike) -> Floats:
    """Each row's cosine with a query, to use as its score."""
    rows = matrix("vectors", vectors)
    return floats(long_call(java("Reranking").cosines, view(rows), doubles("query", query)))


@functools.lru_cache(maxsize=16)
def _with_diversity(diversity: float | None) -> Any:
    plain = java("rerank.Reranker").create()
    return plain if diversity is None else call(plain.withDiversity, diversity)


def _reranker(diversity: float | None, request: Request) -> Any:
    reranker = _with_diversity(real(diversity))
    if not any_given(request, Request.__annotations__):
        return reranker
    if (shown := request.get("shown")) is not None:
        reranker = call(reranker.withShown, ints("shown", shown))
    if (window := request.get("window")) is not None:
        reranker = call(reranker.withWindow, whole(window))
    if (seed := request.get("seed")) is not None:
        reranker = call(reranker.withSeed, seed_bits(seed))
    caps = list(request.get("caps") or ())
    groups, most = request.get("groups"), request.get("most_per_group")
    if groups is not None and most is not None:
        caps.append({"groups": groups, "most": most})
    elif groups is not None or most is not None:
        raise InvalidInputError("`groups` and `most_per_group` go together")
    for cap in caps:
        if not isinstance(cap, dict) or not {"groups", "most"} <= cap.keys():
            raise InvalidInputError("`caps` is a list of dicts, each with groups and most")
        any_given(cap, Cap.__annotations__)
        limits = (operator.index(limit) for limit in (cap["most"], cap.get("per")) if limit is not None)
        reranker = call(reranker.withGroups, ints("groups", _numbered(cap["groups"])), *limits)
    return reranker


def _numbered(labels: Iterable[Hashable]) -> ItemNumbers:
    """Gives each label a number. None and NaN, which equals nothing, are no label."""
    if isinstance(labels, np.ndarray) and labels.dtype.kind in "iuU":
        return np.unique(labels, return_inverse=True)[1]
    first: dict[Hashable, int] = {}
    listed = labels.tolist() if hasattr(labels, "tolist") else labels
    return [
        hit if label is None or (label == label) is not True else first.setdefault(label, hit)
        for hit, label in enumerate(label.item() if hasattr(label, "item") else label for label in listed)
    ]
