"""A place where a game spent extra clicks, and how that is said."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from ...engine.grid import Cell
from ...engine.moves import Kind, Move
from ...engine.words import plural, spelled_out


class ExtraKind(StrEnum):
    """`analyze --json` and the store hold these words."""

    WASTED = "wasted"
    UNUSED_FLAG = "unused_flag"
    MISSED_CHORD = "missed_chord"
    COSTLY_CHORD = "costly_chord"
    """A chord that cost more than it saved."""
    OPENED_ANYWAY = "opened_anyway"
    """A cell was opened that would have opened anyway."""

    @property
    def label(self) -> str:
        return "Needless reveal" if self is ExtraKind.OPENED_ANYWAY else self.replace("_", " ").capitalize()


class Extra(NamedTuple):
    kind: ExtraKind
    cells: tuple[Cell, ...]
    """Where the player clicked."""
    clicks: int
    """How many could have been saved: at least one."""
    time_ms: int
    """When the first of them was made."""
    visible: bool
    """The saving could be seen at the time. Otherwise it is hindsight, and no fault."""
    turn: int
    """The index of the review's turn before which `own` and `better` can each be played."""
    own: tuple[Move, ...] = ()
    better: tuple[Move, ...] = ()
    """It opens all that `own` does. Hindsight has neither way: its saving takes the whole shortest path."""
    needs_flags: bool = False
    """The saving takes flags, in a game played without any."""

    @property
    def sentence(self) -> str:
        clicks = plural(self.clicks, "click")
        if not self.visible:
            return f"Hindsight, {clicks}: {_HINDSIGHT[self.kind]}."
        if self.better and set(self.better) < set(self.own):
            left_out = _left_out(self.own, self.better)
            return f"{len(self.own)} clicks here; without {left_out} it is {len(self.better)}."
        if self.better:
            lead = "with flags, " if self.needs_flags else ""
            return f"{plural(len(self.own), 'click')} here; {lead}{_said(self.better)} is {len(self.better)}."
        if self.kind is ExtraKind.UNUSED_FLAG:
            if len(self.own) > len(self.cells):
                return f"{clicks} on a flag that was taken off again."
            return f"{clicks} on {'a flag' if self.clicks == 1 else 'flags'} that no chord used."
        kinds = {move.kind for move in self.own}
        if kinds == {Kind.CHORD}:
            return f"{plural(self.clicks, 'chord')} that opened nothing."
        return f"{clicks} that {'changed' if len(self.own) == self.clicks else 'came to'} nothing."


_HINDSIGHT = {
    ExtraKind.MISSED_CHORD: "the shortest path opens this with a chord",
    ExtraKind.COSTLY_CHORD: "the shortest path flags and chords less here",
    ExtraKind.OPENED_ANYWAY: "on the shortest path, an opening uncovers this",
}


_NOUNS = {Kind.FLAG: "flag", Kind.CHORD: "chord", Kind.REVEAL: "left click"}
_ORDINALS = ("first", "second", "third", "fourth")


def _left_out(own: tuple[Move, ...], better: tuple[Move, ...]) -> str:
    """As "the first chord", or "one flag and two chords"."""
    parts = []
    for kind, noun in _NOUNS.items():
        alike = [move for move in own if move.kind is kind]
        places = [at for at, move in enumerate(alike) if move not in better]
        if len(alike) == len(places) == 1:
            parts.append(f"the {noun}")
        elif len(places) == 1 and places[0] < len(_ORDINALS):
            parts.append(f"the {_ORDINALS[places[0]]} {noun}")
        elif places:
            parts.append(plural(len(places), noun, spelled=True))
    return _listed(parts)


def _listed(parts: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


def _said(way: tuple[Move, ...]) -> str:
    """As "flag this and chord that", or "opening these two"."""
    counts = Counter(move.kind for move in way)
    if len(counts) == 1:
        verb = "chording" if Kind.CHORD in counts else "opening"
        return f"{verb} this" if len(way) == 1 else f"{verb} these {spelled_out(len(way))}"
    parts: list[str] = []
    for kind, verb in ((Kind.FLAG, "flag"), (Kind.CHORD, "chord"), (Kind.REVEAL, "open")):
        if count := counts[kind]:
            one, many = [("this", "these "), ("that", "those "), ("one more", "")][len(parts)]
            parts.append(f"{verb} {one if count == 1 else many + spelled_out(count)}")
    return _listed(parts)
