import io
import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

ROOT = Path(__file__).resolve().parents[2]


class CommandLine:
    """The checkout's command line, whose answers the package must repeat."""

    def text(self, *words, stdin=None):
        done = subprocess.run(
            [ROOT / "tiltwalk", *map(str, words)], cwd=ROOT, input=stdin, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def draws(self, *words):
        return [list(map(int, line.split())) for line in self.text(*words, "--format", "indices").splitlines()]

    def table(self, *words):
        return pd.read_csv(io.StringIO(self.text(*words, "--format", "csv")), float_precision="round_trip")


@pytest.fixture
def cli():
    return CommandLine()


@pytest.fixture
def example():
    return lambda name: pd.read_csv(ROOT / "examples" / name, float_precision="round_trip")


@pytest.fixture
def rng():
    return np.random.default_rng(1)
