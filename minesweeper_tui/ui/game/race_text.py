"""What the game screen shows of a race: two bars, the gap, and who won. None of it names a cell."""

from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.content import Content

from ...engine.board import Status
from ...engine.replay import Mode
from ...play.attempt import Attempt
from ...play.clock import format_time
from ...play.race import Ghost, format_gap, gap_ms
from ..look.tones import ACCENT, BAD, GOOD, INFO, MUTED, TEXT, Tone
from ..widgets.note import Note
from ..widgets.panel import Figure, Meter, Row
from ..widgets.text import meter, toned

_AFTER_BARS = 24
"""Columns for a share and a figure after each bar, so that the bars keep their length."""


class Standing(NamedTuple):
    ghost: Ghost
    yours: float
    theirs: float
    gap_ms: int

    @classmethod
    def of(cls, attempt: Attempt, ghost: Ghost) -> "Standing":
        """As of the last move or whole second, so that moving the cursor repaints none of it."""
        last_move = attempt.record[-1].time_ms if attempt.record else 0
        now, opened = max(attempt.clock.elapsed_ms // 1000 * 1000, last_move), attempt.board.opened_count
        theirs, cells = ghost.opened_at(now) if attempt.started else 0, ghost.safe_cells
        return cls(ghost, opened / cells, theirs / cells, gap_ms(ghost, opened, now))

    @property
    def tone(self) -> Tone:
        return GOOD if self.gap_ms < 0 else BAD if self.gap_ms else TEXT

    @property
    def gap(self) -> Content:
        return toned(f" {format_gap(self.gap_ms):>8}", self.tone, bold=True)

    def rows(self) -> list[Row]:
        return [
            Figure("You", _percent(self.yours)),
            Meter(self.yours, GOOD),
            Figure(self.ghost.label, _percent(self.theirs)),
            Meter(self.theirs, INFO),
            Figure("Gap", format_gap(self.gap_ms), self.tone),
            Figure("Time to beat", format_time(self.ghost.time_ms)),
        ]

    def lines(self, width: int) -> Content:
        """One bar above the other, for a screen with no sidebar. A narrow one drops the time to beat."""
        roomy, label = width >= 2 * _AFTER_BARS, self.ghost.label
        names = min(max(cell_len(label), 3), width // 4)
        after = _AFTER_BARS if roomy else 14
        to_beat = toned(f"  {format_time(self.ghost.time_ms)} to beat" if roomy else "", MUTED)

        def line(name: str, share: float, tone: Tone, figure: Content) -> Content:
            bar = meter(share, max(width - names - 1 - after, 1), tone)
            end = (toned(f" {_percent(share):>4}", MUTED) + figure).truncate(after, pad=True)
            return Content.assemble(f"{set_cell_size(name, names)} ", bar, end)

        return line("You", self.yours, GOOD, self.gap) + "\n" + line(label, self.theirs, INFO, to_beat)


def invitation(ghost: Ghost) -> str:
    whose = f", by {ghost.label}" if ghost.name else ""
    whose += " with help" if ghost.name and ghost.helped else ""
    return f"The time to beat is {format_time(ghost.time_ms)}{whose}. Your first move opens the marked cell."


def result(attempt: Attempt, ghost: Ghost, onward: str) -> Note:
    """Of a race in which the board was cleared."""
    time_ms, name = attempt.clock.elapsed_ms, _name(ghost)
    gap, time = time_ms - ghost.time_ms, format_time(time_ms)
    if gap < 0:
        banner, tone, text = "You won the race", GOOD, f"{time}, {format_time(-gap)} ahead of {name}."
    elif gap:
        banner, tone, text = "Race lost", ACCENT, f"{time}, {format_time(gap)} behind {name}."
    else:
        banner, tone, text = "Dead heat", ACCENT, f"{time}, level with {name}."
    return Note(f"{text} {_terms(attempt)}", tone, banner, onward)


def after_loss(attempt: Attempt, ghost: Ghost) -> str:
    return f"{ghost.label if ghost.name else 'The ghost'} wins the race. {_terms(attempt)}"


def _terms(attempt: Attempt) -> str:
    if attempt.mode is Mode.BOT:
        return "The bot played."
    undone = attempt.board.status is Status.WON and not (attempt.result and attempt.result.won)
    layout = "You had seen the layout" if attempt.mode is Mode.UPK else "The layout was new to you"
    return f"{layout}; you had help." if attempt.helped or undone else f"{layout}."


def _name(ghost: Ghost) -> str:
    return ghost.label if ghost.name else "the ghost"


def _percent(share: float) -> str:
    return f"{int(100 * share)}%"
