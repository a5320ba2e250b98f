"""A representative subset by apricot's facility location."""

from functools import partial

from apricot import FacilityLocationSelection

from timing import Arguments, Race, versions


def coverage(arguments: Arguments) -> Race:
    """Both modes are the exact greedy. The similarities are part of the job."""
    rows, k = arguments.matrix("rows"), int(arguments["k"])

    def pick(optimizer: str) -> list[int]:
        return list(FacilityLocationSelection(k, optimizer=optimizer).fit(rows).ranking)

    modes = {optimizer: partial(pick, optimizer) for optimizer in ("lazy", "two-stage")}
    return Race(modes, lambda chosen: len(set(chosen)) == k, versions("apricot"))
