"""Diverse fingerprints by RDKit's MaxMin picker."""

import numpy as np
from rdkit.DataStructs import ExplicitBitVect
from rdkit.SimDivFilters import MaxMinPicker

from timing import Arguments, Race, versions


def max_min(arguments: Arguments) -> Race:
    """Packing the bits is left out, as it is on our side."""
    bits, k = arguments.matrix("bits"), int(arguments["k"])
    fingerprints = [ExplicitBitVect(bits.shape[1]) for _ in bits]
    for fingerprint, row in zip(fingerprints, bits, strict=True):
        fingerprint.SetBitsFromList(np.flatnonzero(row).tolist())

    def pick() -> list[int]:
        return list(MaxMinPicker().LazyBitVectorPick(fingerprints, len(fingerprints), k, seed=1))

    return Race({"lazy": pick}, lambda chosen: len(set(chosen)) == k, versions("rdkit"))
