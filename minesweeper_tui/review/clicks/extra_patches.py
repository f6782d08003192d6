"""Patches of cells that were all provably safe at once, and that fewer clicks would have opened.

The savings add up: a game with every better way in place of the player's own still opens all that it did.
So a better way keeps each flag that a chord elsewhere uses, and never leans on one that another has dropped.
"""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from ...engine.board import Board
from ...engine.grid import Cell
from ...engine.moves import OPENING, Kind, Move, apply
from ...solver.limits import Checkpoint
from ...solver.rules.tracker import ClueTracker
from .extra_steps import Step, apart
from .visible import Chord, cheapest_among, chord_on

_LOOK_AHEAD = 10
"""A patch's clicks lie within this many of its first."""
_REACH = 2
"""Each click of a patch is this near to another: as far apart as two cells of one chord."""


class Patch(NamedTuple):
    start: Step
    """Both ways can be played on the board of this step."""
    own: list[Step]
    better: tuple[Move, ...]

    @property
    def saving(self) -> int:
        return len(self.own) - len(self.better)


class PatchFinder:
    """Only what one number or two prove counts as seen, which is also what keeps it quick."""

    def __init__(self, steps: list[Step], checkpoint: Checkpoint) -> None:
        self.taken: set[Step] = set()
        """The clicks of the patches found."""
        self.leant_on: set[Step] = set()
        """The player's flags that the better ways use."""
        self._steps = steps
        self._checkpoint = checkpoint
        self._tracker = ClueTracker(steps[0].board.grid, checkpoint)
        self._around = cache(steps[0].board.grid.neighbours)
        self._dropped: set[Cell] = set()
        self._last_mark: dict[Cell, Step] = {}
        self._chords: dict[Cell, Chord | None] = {}

    def patches(self) -> Iterator[Patch]:
        lead_up: list[Step] = []
        for at, step in enumerate(self._steps):
            self._checkpoint()
            if step.move.kind not in OPENING:
                self._last_mark[step.cell] = step
            elif step not in self.taken and (patch := self._patch_from(at, lead_up)):
                self._take(patch)
                yield patch
            if step.move.kind is Kind.FLAG:
                lead_up.append(step)
            else:
                lead_up.clear()

    def _patch_from(self, at: int, lead_up: list[Step]) -> Patch | None:
        """`lead_up` is the flags placed just before. The patch starts at the first that its chords use."""
        first = self._steps[at]
        self._tracker.read_all(first.board)
        self._tracker.apply_pairs()
        self._chords = {}
        if first.move.kind is Kind.REVEAL and not self._could_chord(first.board, first.cell):
            return None
        chosen = self._seen_with(first.board, at)
        start = next((flag for flag in lead_up if any(chord in chosen for chord in flag.chords)), first)
        board = start.board
        patch = self._cheaper(start, chosen)
        if patch is None or (first.move.kind is Kind.REVEAL and first.move in patch.better):
            return None
        patch = self._trimmed(patch, chosen)
        own = tuple(step.move for step in patch.own)
        is_playable = (
            first in patch.own and self._all_count(board, own) and self._all_count(board, patch.better)
        )
        return patch if is_playable else None

    def _trimmed(self, patch: Patch, chosen: list[Step]) -> Patch:
        """Without the clicks that have no part in the saving. Reveals that both ways make need no search."""
        start, board = patch.start, patch.start.board
        chorded = {
            cell for step in chosen if step.move.kind is Kind.CHORD for cell in self._opens(board, step.move)
        }
        reveals = [step for step in chosen if step.move.kind is Kind.REVEAL and step.cell not in chorded]
        both = [step for step in reveals if step.move in patch.better]
        chosen = [step for step in chosen if step not in both]
        own_steps = [step for step in patch.own if step not in both]
        revealed = {step.move for step in both}
        patch = Patch(start, own_steps, tuple(move for move in patch.better if move not in revealed))
        for step in reversed(chosen[:]):
            rest = [other for other in chosen if other is not step]
            if (smaller := self._cheaper(start, rest)) and smaller.saving >= patch.saving:
                chosen, patch = rest, smaller
        return patch

    def _could_chord(self, board: Board, cell: Cell) -> bool:
        """Whether a chord could open this cell along with another."""
        chords = (self._chord(board, near) for near in self._around(cell) if near in board.opened)
        return any(chord and len(chord.opens) > 1 for chord in chords)

    def _seen_with(self, board: Board, at: int) -> list[Step]:
        """A reveal or chord and those soon after it nearby, as far as this board shows them to be safe."""
        first = self._steps[at]
        later = [
            step
            for step in self._steps[at + 1 : at + _LOOK_AHEAD]
            if (step.move.kind is Kind.REVEAL or step.cell in board.opened)
            and step.move.kind in OPENING
            and step not in self.taken
        ]
        chosen = [first] if (later or first.flags) and self._is_seen(board, first) else []
        for own in chosen:
            near = [step for step in later if apart(step.cell, own.cell) <= _REACH]
            later = [step for step in later if step not in near]
            chosen.extend(step for step in near if self._is_seen(board, step))
        return chosen

    def _is_seen(self, board: Board, step: Step) -> bool:
        """Whether a later click could already be seen to be safe on this board."""
        if step.move.kind is Kind.REVEAL:
            return self._is_proven(step.cell, is_mine=False) and step.cell not in board.flags
        chord = self._chord(board, step.cell)
        return chord is not None and chord.mines == {flag.cell for flag in step.flags}

    def _is_proven(self, cell: Cell, is_mine: bool = True) -> bool:
        return self._tracker.has(self._tracker.packing.index(cell), is_mine)

    def _chord(self, board: Board, number: Cell) -> Chord | None:
        if number not in self._chords:
            self._chords[number] = chord_on(board, number, self._around(number), self._is_proven)
        return self._chords[number]

    def _cheaper(self, start: Step, opening: list[Step]) -> Patch | None:
        """These reveals and chords with their flags, if fewer clicks open as much."""
        board = start.board
        flags = {flag for step in opening for flag in step.flags if flag.cell not in board.flags}
        if len({flag.cell for flag in flags}) < len(flags):
            return None  # A flag was taken off and put back, which neither way can show.
        kept = [flag for flag in flags if any(chord not in opening for chord in flag.chords)]
        if len(opening) + len(flags) - len(kept) < 2:
            return None
        cells = {cell for step in opening for cell in self._opens(board, step.move)}
        chords = self._chords_for(board, cells)
        flagged = {mine for chord in chords.values() for mine in chord.mines if mine in board.flags}
        way = cheapest_among(chords, cells, flagged | {flag.cell for flag in kept})
        better = (*sorted(flag.move for flag in kept), *way)
        own = sorted([*opening, *flags], key=lambda step: step.turn)
        if len(better) >= len(own):
            return None
        same = tuple(step.move for step in own if step.move in better)
        return Patch(start, own, same if len(same) == len(better) else better)

    def _chords_for(self, board: Board, cells: set[Cell]) -> dict[Cell, Chord]:
        """The chords that open two or more of these cells."""
        beside: set[Cell] = set()
        beside_two: set[Cell] = set()
        for cell in cells:
            around = self._around(cell)
            beside_two.update(beside.intersection(around))
            beside.update(around)
        return {
            number: chord
            for number in beside_two
            if number in board.opened
            and (chord := self._chord(board, number))
            and chord.mines.isdisjoint(self._dropped)
        }

    def _take(self, patch: Patch) -> None:
        self.taken.update(patch.own)
        board = patch.start.board
        self._dropped.update(
            step.cell for step in patch.own if step.move.kind is Kind.FLAG and step.move not in patch.better
        )
        for kind, number in patch.better:
            if kind is Kind.CHORD and number:
                flagged = [near for near in self._around(number) if near in board.flags]
                self.leant_on.update(self._last_mark[mine] for mine in flagged)

    def _all_count(self, board: Board, way: tuple[Move, ...]) -> bool:
        """Whether every click changes the board. One may not, if an opening has done its work."""
        assert board.layout is not None
        opened = (cell for move in way[:-1] for cell in self._opens(board, move))
        if not any(cell in board.layout.zeros for cell in opened):
            return True
        return all(before is not after for before, after in pairwise(accumulate(way, apply, initial=board)))

    def _opens(self, board: Board, move: Move) -> Collection[Cell]:
        """What a click that is seen to be safe opens on this board, before any flood."""
        kind, cell = move
        assert cell is not None
        if kind is Kind.CHORD and (chord := self._chord(board, cell)):
            return chord.opens
        return [cell] if kind is Kind.REVEAL else []
