"""The benchmarks and the screenshot maker are seldom run, so a renamed function would break them unseen."""

import pkgutil
from importlib import import_module

import pytest

from tests.systems import needs_pty


@needs_pty
@pytest.mark.parametrize("folder", ["bench", "screenshots"])
def test_every_module_imports(folder):
    names = [module.name for module in pkgutil.iter_modules(import_module(folder).__path__, f"{folder}.")]
    assert len(names) > 5
    for name in names:
        try:
            import_module(name)
        except ModuleNotFoundError as error:
            assert error.name == "ms_toollib"  # A peer, which only `make bench` installs.
