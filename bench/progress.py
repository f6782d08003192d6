"""The progress screen with many games stored: from its key to a page on the screen."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

from minesweeper_tui.insights.findings import DEFAULT_LAST, Scope
from minesweeper_tui.store.database import Database
from tests.insights import simulated
from tests.insights.simulated import load_findings
from tests.terminal.inputs import keys
from tests.terminal.process import GAME

from .programs import SETTLED, Program
from .table import Row

GAMES, RUNS = 100_000, 5
PAGES = {"Insights": ("i", b"Why you lost"), "Games": ("g", b"Expert")}
"""The key for each, and text that only its loaded page has."""


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as home:
        _fill(Path(home, "games.db"))
        program = Program(GAME, b"Mines", {"MINESWEEPER_TUI_HOME": home})
        for name, (key, shown) in PAGES.items():
            first, again = zip(*(_openings_ms(program, key, shown) for _ in range(RUNS)), strict=True)
            yield Row(f"{name}, {GAMES:,} games: first opening", median(first), "ms", limit=400)
            yield Row(f"{name}, {GAMES:,} games: opened again", median(again), "ms", limit=400)
        searches = [_search_ms(program) for _ in range(RUNS)]
        yield Row(f"Games, {GAMES:,} games: a search by date", median(searches), "ms")


def _search_ms(program: Program) -> float:
    """From typing a year with no games to being told so."""
    with program.started() as process:
        process.send(keys("g", "/"))
        process.read_until(b"100,000 games")
        process.read_until_quiet(SETTLED)
        began = time.perf_counter()
        process.send(keys(*"1999"))
        process.read_until(b"No game fits")
        return (time.perf_counter() - began) * 1000


def _fill(path: Path) -> None:
    """Expert games. The latest are played out and judged, and the rest are older copies of their rows."""
    simulated.fill(path, simulated.Player(flags=True), DEFAULT_LAST, simulated.EXPERT)
    grid = simulated.EXPERT.grid
    load_findings(path, Scope(grid.rows, grid.cols, simulated.EXPERT.mines))
    with closing(Database(path)) as database:
        names = [row["name"] for row in database.read("PRAGMA table_info(games)")[1:]]
        earlier = "strftime('%Y-%m-%dT%H:%M:%f+00:00', {}, '-1 year', -:at || ' minutes')"
        values = [earlier.format(name) if name in ("started_at", "finished_at") else name for name in names]
        copy = f"INSERT INTO games ({', '.join(names)}) SELECT {', '.join(values)} FROM games WHERE id = :id"
        with database.writing() as sql:
            sql.executemany(
                copy, ({"at": at, "id": at % DEFAULT_LAST + 1} for at in range(GAMES - DEFAULT_LAST))
            )


def _openings_ms(program: Program, key: str, shown: bytes) -> list[float]:
    """The first opening after a launch, which imports the page and starts a worker, and the second."""
    times = []
    with program.started() as process:
        for _ in range(2):
            process.read_until_quiet(SETTLED)
            began = time.perf_counter()
            process.send(keys(key))
            process.read_until(shown)
            times.append((time.perf_counter() - began) * 1000)
            process.send(keys(key))
    return times
