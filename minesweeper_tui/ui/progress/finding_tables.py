"""The findings as tables of rows, each of which has games or moves behind it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.words import plural
from ...insights.findings import Findings, GameTurn, LuckTally, TimeRow
from ...solver.rules.levels import Level
from ..old.pens import ACCENT, BAD, GOOD, INFO, MUTED, Pen

_FEWEST_MOVES = 5
"""For a median worth showing."""


class Row(NamedTuple):
    label: str
    share: float
    """Of its bar."""
    pen: Pen
    figure: str
    aside: str
    moments: Sequence[GameTurn]
    listing: str
    """The title of the list of its moments."""


class Table(NamedTuple):
    title: str
    rows: Sequence[Row]
    note: str
    aside_heading: str = ""
    remark: str = ""


def tables(findings: Findings) -> tuple[Table, Table, Table]:
    return _losses(findings), _times(findings), _clicks_and_luck(findings)


def luck_row(luck: LuckTally) -> Row:
    return Row(
        "Guesses survived",
        luck.survived / max(luck.guesses, 1),
        GOOD if luck.surplus >= 0 else MUTED,
        f"{luck.survived:,}",
        f"of {luck.guesses:,}, {luck.expected:,.1f} expected",
        luck.moments,
        "Forced guesses, riskiest first",
    )


def _losses(findings: Findings) -> Table:
    most = max((row.games for row in findings.reasons), default=1)
    rows = [
        Row(
            row.label,
            row.games / most,
            BAD if row.avoidable else MUTED,
            f"{row.games:,}",
            "",
            row.moments,
            f"Lost: {row.label.lower()}",
        )
        for row in findings.reasons
    ]
    title = f"Why {findings.scope.you} lost"
    if not rows:
        return Table(title, rows, "", remark="No game here was lost.")
    return Table(title, rows, f"{findings.lost_avoidably:,} of {findings.lost:,} avoidable")


def _times(findings: Findings) -> Table:
    """Each level, with the patterns of pairs under theirs."""
    named: list[tuple[str, TimeRow]] = []
    for level, row in findings.levels.items():
        named.append((row.label, row))
        if level is Level.PAIR:
            patterns = [each for pattern, each in findings.patterns.items() if pattern.level is level]
            named += [(f"  {each.label}", each) for each in patterns]
    if findings.guesses.moves:
        named.append((findings.guesses.label, findings.guesses))
    most = max((row.seconds_a_game for _, row in named), default=0) or 1
    advised = findings.advice and findings.advice.pattern
    rows = [
        Row(
            label,
            row.seconds_a_game / most,
            ACCENT if advised and row == findings.patterns.get(advised) else INFO,
            f"{row.seconds_a_game:,.1f}",
            f"{row.median_ms / 1000:.2f} s" if row.moves >= _FEWEST_MOVES else "too few",
            row.moments,
            f"{row.label}, slowest first",
        )
        for label, row in named
    ]
    remark = "" if rows else "No move to time yet."
    return Table("Where the time goes", rows, "seconds in a whole game", "each move" if rows else "", remark)


def _clicks_and_luck(findings: Findings) -> Table:
    rows = [
        Row(
            waste.label,
            waste.share,
            INFO if waste.clicks else MUTED,
            f"{waste.share:.0%}",
            f"{waste.clicks_a_game:,.1f} a game",
            waste.moments,
            waste.label,
        )
        for waste in (findings.wasted_clicks, findings.needless_flags)
    ]
    note = f"{plural(findings.helped, 'game')} counted up to help" if findings.helped else ""
    if findings.scope.player is not None:
        return Table("Clicks", rows, note)
    return Table("Clicks and luck", [*rows, luck_row(findings.luck)], note)
