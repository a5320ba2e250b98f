"""Thomas and Middleton's isingZ, as a process, since it has no library. It starts in about a millisecond."""

import os
import shutil
import subprocess
import tempfile
from decimal import Decimal

from timing import Arguments, Race, run

# isingZ solves a torus, and is wrong if the couplings that close it are exactly 0.
WRAP = 1e-13


def log_normalizer(arguments: Arguments) -> dict[str, object]:
    """ln Z of an open square lattice, whose edges are rows (u, v, J) with u < v, checked against ours to 12 digits."""
    program = shutil.which(os.environ.get("TILTWALK_ISINGZ", "isingZ"))
    if program is None:
        return {"missing": "TILTWALK_ISINGZ does not name a built isingZ"}
    couplings = {(int(u), int(v)): float(j) for u, v, j in arguments.matrix("edges")}
    side = int(arguments["side"])
    expected = arguments.matrix("expected").item()
    bits = arguments["bits"]
    with tempfile.NamedTemporaryFile("w") as sample:
        print(side, side, file=sample)
        for u in range(side * side):
            for direction, v in (("E", u + 1), ("S", u + side)):
                print(u % side, u // side, direction, f"{couplings.get((u, v), WRAP):.25f}", file=sample)
        sample.flush()

        def solve() -> float:
            command = [program, sample.name, str(1 / Decimal(arguments["beta"])), bits]
            output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
            return float(Decimal(output.split("Z_PP=")[1].split()[0]).ln())

        race = Race({f"{bits} bits": solve}, lambda answer: abs(answer / expected - 1) < 1e-12, "isingZ, on GMP")
        return run(race, float(arguments["seconds"]))
