"""Set-up shared by every test."""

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


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keep each test away from the player's own files and colour preference."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("MINESWEEPER_TUI_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder
