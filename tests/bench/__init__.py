"""Benchmarks, run by `python -m tests.bench`. Never tests: no figure here fails a build."""
