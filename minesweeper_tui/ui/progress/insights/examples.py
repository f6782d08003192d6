"""The list of games or moves behind one figure of the insights."""

from collections import Counter
from collections.abc import Sequence

from textual.content import Content

from ....engine.words import plural
from ....insights.facts import GuessedMove, ProvenMove
from ....insights.overview import Example
from ....play.clock import format_time
from ....play.dates import day_and_hour
from ....review.clicks.extra_kinds import ExtraKind
from ....review.losses import LossCause
from ....review.verdicts import Verdict
from ...look.tones import BAD, GOOD, MUTED
from ...widgets.text import link
from ..table import Column, Row, Table, TableCell

_COLUMNS = (
    Column("Date"),
    Column(),
    Column(right=True, optional=True),
    Column("Result", optional=True),
    Column("Time", right=True, optional=True),
    Column(stretches=True),
)


class ExampleTable(Table):
    def __init__(self) -> None:
        super().__init__("", _COLUMNS)
        self.examples: Sequence[Example] = ()
        self._view: str | None = None

    def begin(self, title: str, view: str | None) -> None:
        """Each row tells of its move what the review's `view` of that name would."""
        self._view = view
        self.fill(())
        self.border_title = link(Content(f"‹ {title}"), "back")
        self.border_subtitle = "reading your games"

    def fill(self, examples: Sequence[Example]) -> None:
        self.examples = examples
        noun = "game" if examples and examples[0].turn is None else "moment"
        self.border_subtitle = plural(len(examples), noun) if examples else "there is nothing to list"
        self.show([_row(each, self._view) for each in examples])


def _row(example: Example, view: str | None) -> Row:
    game, move = example.game, example.move
    return (
        TableCell(day_and_hour(game.when), MUTED),
        TableCell("" if example.turn is None else f"move {example.turn + 1:,}", bold=True),
        TableCell(f"took {format_time(move.ms)}" if move and view != "Clicks" else ""),
        TableCell("won", GOOD) if game.won else TableCell("lost", BAD),
        TableCell(format_time(game.time_ms)),
        _remark(example, view),
    )


def _remark(example: Example, view: str | None) -> TableCell:
    game, move = example.game, example.move
    if example.turn is None and game.won:
        speed, efficiency = game.bbbv_per_second, game.efficiency(example.clicks)
        pace = f"{speed:.2f} 3BV/s" if speed else ""
        return TableCell(pace + (f"   {efficiency:.0%} efficiency" if efficiency else ""))
    if view == "Clicks":
        lost = Counter[ExtraKind]()
        for extra in example.extras:
            lost[extra.kind] += extra.clicks
        return TableCell(", ".join(f"{kind.label} +{clicks:,}" for kind, clicks in lost.most_common()))
    if view == "Time" and isinstance(move, ProvenMove):
        return TableCell(f"{plural(round(move.distance), 'cell')} from the last move", MUTED)
    if not isinstance(move, GuessedMove):
        return TableCell(f"Proven by {move.pattern.phrase}" if move else "", MUTED)
    if move.verdict is Verdict.BLUNDER:
        return TableCell(LossCause.BLUNDER.label, BAD)
    text = f"{LossCause(move.verdict.value).label}, {move.risk:.0%} risk"
    if points := round(100 * (move.given_away or 0)):
        text = f"Gave away {plural(points, 'point')}, at {move.risk:.0%} risk"
    return TableCell(f"{text}, hit", BAD) if move.fatal else TableCell(text, MUTED)
