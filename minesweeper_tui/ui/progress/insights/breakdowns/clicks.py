"""Clicks that could have been saved, and how the forced guesses went."""

from .....engine.words import plural
from .....insights.findings import ExtraRow, Findings, LuckTally
from ....look.tones import BAD, GOOD, INFO, MUTED, Tone
from ..breakdown import BarRow, Breakdown, Sources


def breakdown(findings: Findings) -> Breakdown:
    clicks = findings.clicks
    rows = [_row(findings, row, BAD if kind in clicks.habits else INFO) for kind, row in clicks.kinds.items()]
    if (with_flags := clicks.flags_would_save) and with_flags.clicks:
        rows.append(_row(findings, with_flags, MUTED))
    if not findings.luck.guesses:
        return Breakdown("Extra clicks", rows, _note(findings), if_empty="None that could be seen.")
    return Breakdown("Extra clicks and luck", [*rows, _luck_row(findings.luck)], _note(findings))


def _row(findings: Findings, row: ExtraRow, tone: Tone) -> BarRow:
    aside = f"{row.clicks_a_game:,.1f} a game" if findings.scaled else f"{row.clicks:,} in all"
    return BarRow(
        row.label, row.share, tone, f"{row.share:.0%}", aside, Sources(row.label, row.moments, "Clicks")
    )


def _note(findings: Findings) -> str:
    clicks, notes = findings.clicks, []
    if clicks.habit:
        notes.append(f"costliest habit: {clicks.kinds[clicks.habit].label.lower()}")
    elif clicks.flags_would_save:
        notes.append("against no-flag play")
    if findings.helped:
        notes.append(f"{plural(findings.helped, 'game')} counted up to help")
    return "; ".join(notes)


def _luck_row(luck: LuckTally) -> BarRow:
    return BarRow(
        "Guesses survived",
        luck.survived / luck.guesses,
        GOOD if luck.surplus >= 0 else MUTED,
        f"{luck.survived:,}",
        f"of {luck.guesses:,}, {luck.expected:,.1f} expected",
        Sources("Forced guesses, riskiest first", luck.moments),
    )
