"""Fewest clicks: clear a patch in as few clicks as what shows allows."""

from functools import partial

from textual.content import Content

from ....deal.seeds import seed_or_random
from ....engine.moves import Kind
from ....engine.words import plural
from ....training.patches.clicks import load_clicks_round
from ....training.puzzles.puzzle import Topic
from ...look.tones import ACCENT, BAD, MUTED, TEXT
from ...widgets.text import toned
from ..patch_question import PatchQuestion
from ..patch_round import PatchRound
from ..run import NextRun
from ..trainer import Trainer
from .rounds import ROUND


class ClicksRound(PatchRound):
    def __init__(self, trainer: Trainer, seed: int | None = None, count: int | None = None) -> None:
        count = count or ROUND
        supply = partial(load_clicks_round, trainer.autosave.path, count, seed_or_random(seed))
        super().__init__(trainer, Topic.CLICKS.heading, count, supply)

    def task(self, question: PatchQuestion) -> tuple[str, str]:
        patch = question.patch
        return (
            f"Open every {{safe}} in {plural(len(patch.best), 'click')}.",
            f"One by one is {len(patch.cells)}. Flags and chords count.",
        )

    def gauge(self, question: PatchQuestion) -> Content:
        clicks, goal = question.clearing.clicks, len(question.patch.best)
        tone = BAD if clicks >= goal else TEXT
        return toned("Clicks ", MUTED) + toned(f"{clicks} of {goal}", tone, bold=True)

    def verdict(self, question: PatchQuestion) -> tuple[bool, str]:
        clicks, goal = question.clearing.clicks, len(question.patch.best)
        if clicks > goal:
            return False, f"That took {clicks} clicks, and it can be done in {goal}."
        return True, f"You saved {plural(len(question.patch.cells) - clicks, 'click')}."

    def next_runs(self) -> list[NextRun]:
        return [NextRun("Another round", ClicksRound(self._trainer))]

    def way_in_words(self, question: PatchQuestion) -> Content:
        """The click that was just shown is lit."""
        board, words = question.patch.board, []
        for number, (kind, cell) in enumerate(question.patch.best, 1):
            assert cell is not None
            word = {Kind.FLAG: "flag", Kind.REVEAL: "open"}.get(kind) or f"chord the {board.number(cell)}"
            is_shown = number == question.in_view.clicks
            words.append(Content.styled(word, f"bold underline {ACCENT}") if is_shown else Content(word))
        return Content.assemble(
            f"From what showed, {plural(len(words), 'click')}: ", Content(", ").join(words), "."
        )
