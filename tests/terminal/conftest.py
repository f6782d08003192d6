import sys
from contextlib import ExitStack

import pytest

if sys.platform == "win32":
    collect_ignore_glob = ["*"]  # Windows has no ptys.
else:
    from .driver import Terminal
    from .layouts import BEGINNER
    from .player import Player


@pytest.fixture
def launch():
    """Makes terminals, and closes them after the test."""
    with ExitStack() as stack:
        yield lambda *args, **options: stack.enter_context(Terminal(*args, **options))


@pytest.fixture
def terminal(launch):
    return launch(*BEGINNER)


@pytest.fixture
def player(terminal):
    return Player(terminal)
