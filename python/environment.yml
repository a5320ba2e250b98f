# What python/verify and scripts/lint need.
channels:
  - conda-forge
dependencies:
  - python=3.12
  - jpype1>=1.7
  - numpy
  - scipy
  - pandas
  - polars
  - networkx
  - arviz
  - pytest
  - mypy
  - pip
  - setuptools>=77
  - ruff=0.16
  - shellcheck
