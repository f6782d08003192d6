"""Every number that decides how the bot guesses. `python -m bench.tune` compares two sets of them.

The weights are least-squares fits of wins, from classic Expert games played out at each close choice by
models that are not in the repository. The deeper look's limits were chosen for their cost. Keep a change only
if it gains more than its interval and `python -m bench bot` stays within its targets.
"""

from typing import NamedTuple


class Strategy(NamedTuple):
    """The defaults are the bot that players get."""

    # The endgame is searched within all three of these limits.
    endgame_layouts: int = 2000
    endgame_cells: int = 80
    endgame_steps: int = 600_000

    # Which cells the look-ahead scores.
    safety_margin: float = 0.87
    """Cells at least this safe, as a share of the safest, are worth a look."""
    interior_candidates: int = 12
    most_candidates: int = 60

    # The weights of a cell's score.
    safety: float = 0.72
    """On the logarithm of the guess's own safety. Below 1, since a risk avoided now often returns later."""
    next_risk: float = 0.5
    """Against the expected risk of the safest cell afterwards."""
    second_risk: float = 0.22
    third_risk: float = 0.17
    settles_threat: float = 0.55
    """For being one of the cells of a 50/50 that may form."""
    breaks_threat: float = 0.42
    """For being one of its walls."""
    mines_proven: float = 0.02
    """For proving `most_mines_counted` mines, or in proportion for fewer."""
    most_mines_counted: int = 6
    frontier_neighbour: float = 0.0056
    """Against each undecided neighbour, which blurs the number shown. It fades as the board empties."""
    interior_neighbour: float = 0.00175
    in_interior: float = 0.005

    # The deeper look at close choices.
    plies: int = 4
    """How many cells each line opens, the guess included."""
    close_margin: float = 0.03
    """Cells that score within this of the best are close."""
    most_close: int = 4
    least_chance: float = 0.02
    """A line that is less likely than this is followed no further."""
    replies: int = 3
    """How many replies are tried, in a line at least as likely as `replies_chance`. Others get one."""
    replies_chance: float = 0.1
    deeper: float = 0.85
    """On the change that the deeper look makes to a score."""
    deeper_safety: float = 0.14
    """Added to `safety` for the deeper look."""


BEST = Strategy()
