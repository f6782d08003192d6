"""Set-up shared by every test."""

import gc
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    max_examples=60,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


def pytest_collection_finish():
    """Or the collector spends much of each screen's test walking the modules and the list of tests."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keep each test away from the player's own files and colour preference."""
    # Not `mktemp`, which lists every earlier test's folder to number the next.
    folder = Path(tempfile.mkdtemp(prefix="home", dir=tmp_path_factory.getbasetemp()))
    monkeypatch.setenv("MINESWEEPER_TUI_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder


@pytest.fixture(scope="module")
def short_searches():
    """For tests of many random games that are not about winning chances."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("minesweeper_tui.review.guesses.FORCED_STEPS", 5000)
        patch.setattr("minesweeper_tui.review.guesses._NEEDLESS_STEPS", 5000)
        yield
