"""A game's clicks, sorted into those that stood and those that came to nothing."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ...engine.board import Board
from ...engine.grid import Cell
from ...engine.moves import CLICKS, MARKING, Kind, Move
from ...engine.replay import Replay
from ...solver.limits import Checkpoint


@dataclass(eq=False, slots=True)
class Step:
    """One click."""

    turn: int
    time_ms: int
    move: Move
    cell: Cell
    """Where it was made. A click off the board takes the place of the one before."""
    board: Board
    """The board that it was made on."""
    flags: list["Step"] = field(default_factory=list, repr=False)
    """Of a chord: the clicks that placed its flags."""
    chords: list["Step"] = field(default_factory=list, repr=False)
    """Of a flag: the chords that used it."""


def steps_of(replay: Replay, checkpoint: Checkpoint) -> tuple[list[Step], list[Step], Board]:
    """The clicks that stood, those that changed nothing or were undone, and the last board."""
    stood: list[Step] = []
    undone: list[Step] = []
    idle: list[Step] = []
    turn, cell, end = 0, replay.layout.grid.centre, replay.first_board
    for (time_ms, move), before, after in replay.play():
        checkpoint()
        cell, end = move.cell or cell, after.board
        step = Step(turn, time_ms, move, cell, before.board)
        if after is before:
            idle.append(step)
            continue
        turn += 1
        if move.kind is Kind.UNDO:
            undone.append(stood.pop())
        else:
            stood.append(undone.pop() if move.kind is Kind.REDO else step)
    for step in idle:
        step.turn = min(step.turn, max(turn - 1, 0))
    _link_flags(stood)
    return _clicks(stood), _clicks(sorted(idle + undone, key=lambda step: step.turn)), end


def _clicks(steps: Iterable[Step]) -> list[Step]:
    return [step for step in steps if step.move.kind in CLICKS]


def _link_flags(steps: list[Step]) -> None:
    last_mark: dict[Cell, Step] = {}
    for step in steps:
        if step.move.kind in MARKING:
            last_mark[step.cell] = step
        elif step.move.kind is Kind.CHORD:
            marks = [last_mark[near] for near in step.board.grid.neighbours(step.cell) if near in last_mark]
            step.flags = [mark for mark in marks if mark.move.kind is Kind.FLAG]
            for flag in step.flags:
                flag.chords.append(step)


def apart(first: Cell, second: Cell) -> int:
    """How many steps of a king lie between two cells."""
    return max(abs(first[0] - second[0]), abs(first[1] - second[1]))


def runs(steps: Iterable[Step], turns: int, reach: int) -> list[list[Step]]:
    """Steps in order, grouped where each is within so many turns and cells of the one before."""
    groups: list[list[Step]] = []
    for step in steps:
        last = groups[-1][-1] if groups else None
        if last and step.turn - last.turn <= turns and apart(step.cell, last.cell) <= reach:
            groups[-1].append(step)
        else:
            groups.append([step])
    return groups


def cells_of(steps: Iterable[Step]) -> tuple[Cell, ...]:
    return tuple(dict.fromkeys(step.cell for step in steps))
