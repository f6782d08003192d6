"""Where the player's files are."""

import os
from pathlib import Path
from typing import NamedTuple

_NAME = "minesweeper-tui"


class Paths(NamedTuple):
    config: Path
    games: Path


def find_paths() -> Paths:
    if home := os.environ.get("MINESWEEPER_TUI_HOME"):
        config = data = Path(os.path.expanduser(home)).absolute()
    else:
        import platformdirs

        config, data = platformdirs.user_config_path(_NAME, False), platformdirs.user_data_path(_NAME, False)
    return Paths(config / "config.toml", data / "games.db")
