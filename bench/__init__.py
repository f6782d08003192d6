"""Benchmarks, run by `python -m bench`. Never tests: no figure here fails a build."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the game does before it reads a picture.
