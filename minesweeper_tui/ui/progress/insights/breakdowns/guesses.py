"""How well the forced guesses were chosen, and the winning chance that they gave away."""

from .....insights.findings import Findings
from .....review.verdicts import GuessGrade
from ....look.tones import BAD, GOOD, INFO
from ..breakdown import BarRow, Breakdown, Sources

_TONES = {GuessGrade.BEST: GOOD, GuessGrade.CLOSE: INFO, GuessGrade.COSTLY: BAD}


def breakdown(findings: Findings) -> Breakdown:
    tally = findings.guessing
    rows = [
        BarRow(
            grade.capitalize(),
            count / tally.guesses,
            _TONES[grade],
            f"{count:,}",
            f"{count / tally.guesses:.0%}",
            Sources(f"{grade.capitalize()} guesses", tally.moments[grade]),
        )
        for grade, count in tally.counts.items()
        if tally.guesses
    ]
    note = f"{tally.given_away_a_game:.1%} winning chance given away a game" if tally.exact else ""
    return Breakdown("Forced guesses", rows, note, if_empty="No forced guess to weigh yet.")
