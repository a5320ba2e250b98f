import re

import numpy as np
from conftest import ROOT


def test_every_python_block_runs():
    names = {}
    for page in "README.md", "docs/python.md":
        blocks = re.findall(r"(?ms)^```python$(.*?)^```", (ROOT / page).read_text())
        assert blocks
        for block in blocks:
            exec(block, names)
    draws = np.concatenate(names["law"].sample(3000, seed=1))
    np.testing.assert_allclose(np.bincount(draws) / 3000, [1 / 6, 2 / 6, 3 / 6], atol=0.03)
