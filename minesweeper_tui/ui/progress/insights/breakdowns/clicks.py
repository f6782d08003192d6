"""Clicks that did nothing, and how the forced guesses went."""

from .....engine.words import plural
from .....insights.findings import Findings, LuckTally
from ....look.tones import GOOD, INFO, MUTED
from ..breakdown import BarRow, Breakdown, Sources


def breakdown(findings: Findings) -> Breakdown:
    rows = [
        BarRow(
            waste.label,
            waste.share,
            INFO if waste.clicks else MUTED,
            f"{waste.share:.0%}",
            f"{waste.clicks_a_game:,.1f} a game" if findings.scaled else f"{waste.clicks:,} in all",
            Sources(waste.label, waste.moments),
        )
        for waste in (findings.wasted_clicks, findings.needless_flags)
    ]
    note = f"{plural(findings.helped, 'game')} counted up to help" if findings.helped else ""
    if findings.scope.player is not None:
        return Breakdown("Clicks", rows, note)
    return Breakdown("Clicks and luck", [*rows, luck_row(findings.luck)], note)


def luck_row(luck: LuckTally) -> BarRow:
    return BarRow(
        "Guesses survived",
        luck.survived / max(luck.guesses, 1),
        GOOD if luck.surplus >= 0 else MUTED,
        f"{luck.survived:,}",
        f"of {luck.guesses:,}, {luck.expected:,.1f} expected",
        Sources("Forced guesses, riskiest first", luck.moments),
    )
