"""The player's way over the board: long jumps, and trips back to safe cells that were left behind."""

from collections.abc import Iterator, Sequence
from math import dist
from typing import NamedTuple

from ..engine.board import Board
from ..engine.grid import Cell
from ..engine.moves import targets
from ..engine.replay import Replay
from ..engine.words import plural
from ..solver.limits import MAX_AREA, Checkpoint, never_cancel
from ..solver.rules.tracker import ClueTracker
from .review import Turn, play_turns
from .timing import LONG_JUMP, TravelFit, move_facts, offsets

_AWAY = 6
"""The player has left a cell once a move is this far from it."""
_IN_SIGHT = 2
"""A safe cell is in sight of a move this many rows and columns away."""
_SHORTEST_ABSENCE_MS = 2000


class Jump(NamedTuple):
    turn: int
    start: Cell
    end: Cell
    distance: float
    """In cells, in a straight line."""
    ms: int
    """The whole time of the turn."""


class Return(NamedTuple):
    """A trip back to cells that one number proved safe when the player left them."""

    left_turn: int
    """The last turn made in sight of the cells."""
    back_turn: int
    """The turn that jumped back."""
    cells: tuple[Cell, ...]
    away_ms: int
    cost_ms: int
    """The travel of the jump back, beyond that of a move to the next cell."""

    @property
    def sentence(self) -> str:
        cells = plural(len(self.cells), "safe cell")
        return f"You left {cells} here, and came back {round(self.away_ms / 1000)} s later"


def jumps(turns: Sequence[Turn]) -> list[Jump]:
    """The long jumps, in order of play. The scattered clicks of the opening burst are none."""
    found, last = [], None
    for at, turn in enumerate(turns):
        cell = turn.move.cell
        if cell and last and not turn.in_burst and (distance := dist(last, cell)) >= LONG_JUMP:
            found.append(Jump(at, last, cell, distance, turn.thought_ms))
        last = cell or last
    return found


def returns(
    replay: Replay, turns: Sequence[Turn], checkpoint: Checkpoint = never_cancel, fit: TravelFit | None = None
) -> list[Return]:
    """In order of coming back. `turns` are the replay's judged turns, or the first of them."""
    if replay.layout.grid.area > MAX_AREA:
        return []
    landings = {jump.turn for jump in jumps(turns)}
    if not landings:
        return []
    fit = fit or TravelFit.of(move_facts(turns))
    steps, found = offsets(turns), []
    trips: dict[int, dict[Cell, int]] = {}
    for arrival, cell, seen in _opened_late(replay, turns, landings, checkpoint):
        trips.setdefault(arrival, {})[cell] = seen
    for back, seen_at in trips.items():
        left = max(seen_at.values())
        away_ms = turns[back].time_ms - turns[left].time_ms
        cost_ms = min(turns[back].thought_ms, fit.ms_for(steps[back])) - fit.ms(1)
        if away_ms >= _SHORTEST_ABSENCE_MS and cost_ms > 0:
            found.append(Return(left, back, tuple(sorted(seen_at)), away_ms, cost_ms))
    return found


def _opened_late(
    replay: Replay, turns: Sequence[Turn], landings: set[int], checkpoint: Checkpoint
) -> Iterator[tuple[int, Cell, int]]:
    """Each cell that was left while safe and opened after a jump back: that jump, it, and when it was left.

    A trip counts only until it opens a cell that was not left. If that comes first, the player had new work
    there, and would have made the trip anyway.
    """
    tracker = ClueTracker(replay.layout.grid, checkpoint, pairs=False)
    last_seen: dict[Cell, int] = {}
    left: dict[Cell, int] = {}
    arrival = None
    for at, (turn, (_, before, after)) in enumerate(zip(turns, play_turns(replay), strict=False)):
        checkpoint()
        board, here = after.board, turn.move.cell
        if board.hit or board.opened_count < before.board.opened_count:
            tracker = ClueTracker(board.grid, checkpoint, pairs=False)
            last_seen, left, arrival = {}, {}, None
            continue
        if here is None:
            continue
        if at in landings:
            arrival = at
        if arrival is not None and (opened := targets(before.board, turn.move)):
            landing = turns[arrival].move.cell or here
            late = [cell for cell in opened if cell in left and dist(cell, landing) < LONG_JUMP]
            late = [cell for cell in late if left[cell] < arrival - 1]
            yield from ((arrival, cell, left[cell]) for cell in late)
            arrival = arrival if late else None
        for cell in [cell for cell in last_seen if dist(cell, here) >= _AWAY]:
            left[cell] = last_seen.pop(cell)
        if not turn.in_burst:
            last_seen |= dict.fromkeys(_safe_in_sight(tracker, board, here), at)


def _safe_in_sight(tracker: ClueTracker, board: Board, here: Cell) -> Iterator[Cell]:
    tracker.read_all(board)
    rows = range(max(here[0] - _IN_SIGHT, 0), min(here[0] + _IN_SIGHT + 1, board.grid.rows))
    cols = range(max(here[1] - _IN_SIGHT, 0), min(here[1] + _IN_SIGHT + 1, board.grid.cols))
    index, safe = tracker.packing.index, tracker.safe
    return ((row, col) for row in rows for col in cols if index((row, col)) in safe)
