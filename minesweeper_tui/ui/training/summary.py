"""The end of a run, and the ways on from it."""

from collections import Counter
from functools import partial
from statistics import median

from textual import events

from ...engine.words import plural
from ..dialogs.menu_rows import ButtonRow, Press
from ..dialogs.popover import Popover
from ..look.look import Look
from ..old.pens import ACCENT, GOOD, MUTED, TEXT
from ..old.widgets.choices import Choice
from ..old.widgets.parts import badge
from ..old.widgets.text import Block, Line, Span, beside, wrap
from .panels import answer_line, seconds
from .run import Round, Run, Rush
from .trainer import Trainer

_TWO_COLUMNS, _GUTTER = 56, 4
_LISTED = 20
_GRACE = 0.7
"""Seconds for which a press may still have been meant for the puzzle that the time ran out on."""


class Summary(Popover[Run]):
    """It closes with the run to go on to, if any."""

    TITLE = "Summary"

    def __init__(self, look: Look, run: Run, best_before: int | None, trainer: Trainer) -> None:
        super().__init__(look)
        self._run = run
        self._now = trainer.now
        self._deaf_until = trainer.now() + (_GRACE if isinstance(run, Rush) and run.timed_out else 0)
        self._best_before = best_before
        topics = {answer.puzzle.topic for answer in run.answers}
        missed = Counter(answer.puzzle.topic for answer in run.answers if not answer.right)
        only = next(iter(topics)) if isinstance(run, Round) and len(topics) == 1 else None
        ways: list[tuple[Run | None, str]] = [
            (trainer.rush(), "Rush again")
            if isinstance(run, Rush)
            else (trainer.round(only), "Another round")
        ]
        if missed and not only:
            worst = missed.most_common(1)[0][0]
            ways.append((trainer.round(worst), f"Drill {worst.heading.lower()}"))
        ways.append((None, "Done"))
        self._buttons = ButtonRow([Choice[Press](partial(self.close, way), text, "") for way, text in ways])

    def note(self) -> str:
        return "Enter chooses"

    def take_mouse(self, event: events.MouseEvent) -> None:
        if self._now() >= self._deaf_until:
            super().take_mouse(event)

    def take_key(self, key: str) -> None:
        if self._now() < self._deaf_until:
            return
        if not self._buttons.take_key("right" if key == "tab" else self.as_arrow(key)):
            super().take_key(key)

    def body(self, width: int) -> Block:
        """The answers are left out where they would push the buttons out of sight."""
        head, buttons = [(), *wrap(self._result(), width), ()], self._buttons.lines(width, True, lambda: None)
        listed = [*self._answers(width), ()]
        fits = self._run.answers and len(head) + len(listed) + len(buttons) <= self.room
        lines = [*head, *(listed if fits else ()), *buttons]
        self.focus_line = range(len(lines) - len(buttons), len(lines))
        return lines

    def _result(self) -> Line:
        run, best = self._run, self._best_before
        times = [answer.ms for answer in run.answers if answer.right]
        pace = Span(f" Usually {seconds(median(times))} each." if times else "", MUTED)
        if not isinstance(run, Rush):
            score = f"{run.score} of {len(run.answers)} right"
            return [badge(score, ACCENT if run.misses else GOOD), pace]
        why = Span(" Time is up." if run.timed_out else " Three misses.", TEXT)
        score = f"{plural(run.score, 'puzzle')} solved"
        if run.score > (best or 0):
            return [badge(f"★ New best: {score} ★", GOOD), why, pace]
        return [badge(score), why, Span(f" Your best is {best}." if best else ""), pace]

    def _answers(self, width: int) -> Block:
        answers = self._run.answers[-_LISTED:]
        if width < _TWO_COLUMNS:
            return [answer_line(answer, width) for answer in answers]
        column, half = (width - _GUTTER) // 2, (len(answers) + 1) // 2
        lines = [answer_line(answer, column) for answer in answers]
        return beside((lines[:half], column), (lines[half:], column), between=_GUTTER)
