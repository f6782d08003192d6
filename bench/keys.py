"""A key to the end of its paint, with saving on. The peer is a cursor key in a minimal Textual widget."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from minesweeper_tui import Status, new_game
from minesweeper_tui.engine.grid import Cell, Grid
from tests.terminal.inputs import keys, walk
from tests.terminal.process import GAME, PtyProcess

from . import long_games
from .paints import Paint, paint, sideways
from .programs import EXPERT, MINIMAL, Program, expert_race, game, huge_game
from .table import Row
from .timing import p95

PRESSES = 400
REVIEWED_MOVES = 20_000
REST = 0.03
Turn = tuple[float, float]
"""Our milliseconds, and then the peer's."""


def rows() -> Iterator[Row]:
    experts = (("Expert", EXPERT), ("a race", expert_race()))
    for name, program in (*experts, ("1000x1000", huge_game(15))):
        ours, peers = _cursor_paints(program)
        our_ms, peer_ms = ([each.ms for each in paints] for paints in (ours, peers))
        our_size, peer_size = (median(each.size for each in paints) for paints in (ours, peers))
        yield Row(f"Cursor, {name}, median", median(our_ms), "ms", median(peer_ms), limit=4, ratio_limit=1.2)
        yield Row(f"Cursor, {name}, p95", p95(our_ms), "ms", p95(peer_ms), limit=8)
        yield Row(f"Cursor, {name}, written", our_size, "B", peer_size, limit=1000)
    for where, program in experts:
        for name, turns in _move_times(program).items():
            our_ms, peer_ms = map(list, zip(*turns, strict=True))
            yield Row(
                f"{name}, {where}, median", median(our_ms), "ms", median(peer_ms), limit=8, ratio_limit=1.6
            )
    for name, during in (("odds", _during_odds), ("a deal", _during_deal), ("a review", _during_review)):
        with MINIMAL.playing() as peer:
            ours, peers = zip(*during(peer), strict=True)
        yield Row(
            f"Cursor during {name}, 1000x1000, p95", p95(ours), "ms", p95(peers), limit=16, ratio_limit=2
        )


def _cursor_paints(program: Program) -> tuple[list[Paint], list[Paint]]:
    """Taking turns gives both programs the same noise."""
    with program.playing() as ours, MINIMAL.playing() as peer:
        turns = [(paint(ours, sideways(press)), paint(peer, sideways(press))) for press in range(PRESSES)]
    return [turn[0] for turn in turns], [turn[1] for turn in turns]


def _move_times(program: Program) -> dict[str, list[Turn]]:
    """The peer gets a key after each move, and after as long a rest, since a rest slows the next key."""
    turns: dict[str, list[Turn]] = {"Flag": [], "Reveal": [], "Chord": []}
    cursor = (8, 15)
    with program.playing() as process, MINIMAL.playing() as peer:
        for press, (name, cell) in enumerate(_a_won_game()):
            process.send(walk(cursor, cell))
            process.read_until_quiet(REST)
            ours = paint(process, "f" if name == "Flag" else "z").ms
            peer.read_until_quiet(REST)
            turns[name].append((ours, paint(peer, sideways(press)).ms))
            cursor = cell
        if b"You won" not in process.output:
            raise RuntimeError("The keys did not play the game that was meant.")
    return turns


def _a_won_game() -> Iterator[tuple[str, Cell]]:
    """Row by row: open each safe cell, flag the mines around it, and chord it if that opens anything."""
    played = new_game(16, 30, 99, seed=1).reveal(8, 15)
    numbers, grid, flagged = played.board(), Grid(16, 30), set()
    for cell in ((row, col) for row in range(16) for col in range(30) if numbers[row][col] >= 0):
        mines = [
            near for near in grid.neighbours(cell) if numbers[near[0]][near[1]] < 0 and near not in flagged
        ]
        flagged.update(mines)
        for name, at in [("Reveal", cell), *(("Flag", mine) for mine in mines), ("Chord", cell)]:
            before, played = played, getattr(played, name.lower())(*at)
            if played is not before:
                yield name, at
    assert played.status is Status.WON


def _turn(process: PtyProcess, peer: PtyProcess, press: int) -> Turn:
    """The peer shares the machine with the same work."""
    return paint(process, sideways(press)).ms, paint(peer, sideways(press)).ms


def _during_odds(peer: PtyProcess) -> list[Turn]:
    """The odds are switched on, and off again before they can arrive."""
    turns: list[Turn] = []
    with huge_game(5).playing() as process:
        while len(turns) < PRESSES // 2:
            process.send(keys("o"))
            process.read_until(b"Working out")
            before = len(process.output)
            batch = [_turn(process, peer, press) for press in (0, 4)]
            if b"Odds" not in process.output[before:]:
                turns += batch
            process.send(keys("o"))
            process.read_until_quiet(0.05)
    return turns


def _during_deal(peer: PtyProcess) -> list[Turn]:
    with game("--size", "1000x1000", "--mines", "22%", "--no-guess").started() as process:
        process.send(keys("space"))
        process.read_until(b"Looking for")
        turns = [_turn(process, peer, press) for press in range(PRESSES // 2)]
        if b"No board found" in process.output or b"Time 0:01" in process.output:
            raise RuntimeError("The deal ended before the keys did.")
    return turns


def _during_review(peer: PtyProcess) -> list[Turn]:
    """There the cursor keys step through the moves."""
    turns: list[Turn] = []
    with tempfile.TemporaryDirectory() as folder:
        whole = long_games.store(Path(folder), Grid(1000, 1000), 16, REVIEWED_MOVES)
        while len(turns) < PRESSES // 2:
            with Program(GAME, b"Mines", {"MINESWEEPER_TUI_HOME": folder}).started() as process:
                process.send(keys("v"))
                process.read_until(b"judging")
                before = len(process.output)
                for press in range(PRESSES // 2):
                    turn = _turn(process, peer, press)
                    if whole in process.output[before:]:
                        break
                    turns.append(turn)
                if not turns:
                    raise RuntimeError("The review ended before the first key.")
    return turns
