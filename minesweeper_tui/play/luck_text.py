"""What a game with `--luck` tells its player, on the screen and in plain mode alike."""

from ..deal.options import Luck
from .attempt import Attempt

FORGIVEN = "That guess had to be made, so it is forgiven."
"""The same whether or not mines moved, or it would tell where they lay."""
PAST_CAP = "That position was past the solver's cap, so the mines stayed where they lay."
FIXED = "The mines are now fixed for good, so a guess goes as they lie."
FIXED_FROM_THE_START = "This board keeps its mines, so a guess goes as they lie."


def describe_ruling(attempt: Attempt) -> str:
    """On the move just made. A guess that was punished is explained with the loss."""
    if attempt.outcome is None:
        return ""
    from ..deal.luck import Outcome

    return {Outcome.FORGIVEN: FORGIVEN, Outcome.PAST_CAP: PAST_CAP}.get(attempt.outcome, "")


def describe_fixing(attempt: Attempt) -> str:
    return FIXED_FROM_THE_START if attempt.setup.layout else FIXED


def guess_caveat(attempt: Attempt) -> str:
    """For a hint that advises a guess, which it does only when the guess is forced."""
    return "" if attempt.luck is Luck.NORMAL else "In this game a forced guess never loses."


def odds_caveat(attempt: Attempt) -> str:
    return {
        Luck.NORMAL: "",
        Luck.FORGIVING: "A forced guess never loses.",
        Luck.NONE: "A forced guess never loses; any other always does.",
    }[attempt.luck]
