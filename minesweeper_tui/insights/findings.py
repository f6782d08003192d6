"""What a run of games says about their player, as plain values that a worker can send back."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from ..deal.options import size_name
from ..engine.grid import Grid
from ..review.clicks.extra_kinds import ExtraKind
from ..review.losses import LossCause
from ..review.verdicts import GuessGrade
from ..solver.rules.levels import Level, Pattern

DEFAULT_LAST = 200


def owner_label(player: str | None) -> str:
    """What to call the `player` of a scope."""
    return "You" if player is None else player or "No name"


class Scope(NamedTuple):
    """One player's latest finished games of one size."""

    rows: int
    cols: int
    mines: int
    last: int = DEFAULT_LAST
    player: str | None = None
    """A name in imported games, which is empty if their files give none; or None for your own games."""

    @property
    def size(self) -> tuple[int, int, int]:
        return self.rows, self.cols, self.mines

    @property
    def you(self) -> str:
        """The pronoun for whoever played the games."""
        return "you" if self.player is None else "they"

    @property
    def your(self) -> str:
        return "your" if self.player is None else "their"

    @property
    def title(self) -> str:
        return size_name(Grid(self.rows, self.cols), self.mines) or f"{self.cols}x{self.rows}/{self.mines}"


class GameTurn(NamedTuple):
    game: int
    turn: int
    """An index among the moves that changed the board, as in a review."""


class Point(NamedTuple):
    game: int
    when: datetime
    value: float
    average: float
    """The average of the trend's window of games, ending at this one."""


class Trend(NamedTuple):
    points: tuple[Point, ...]
    """Oldest first."""
    window: int
    change: float | None
    """`latest` less the average of the earliest games. None with too few to compare."""

    @property
    def latest(self) -> float | None:
        return self.points[-1].average if self.points else None


class Trends(NamedTuple):
    """Of unhelped games under the same rules. The win rate is of those played here, the rest of wins."""

    seconds: Trend
    bbbv_per_second: Trend
    efficiency: Trend
    """3BV a click, so 1 is 100%."""
    extra_clicks: Trend
    """Only the extra clicks that could be seen at the time."""
    win_rate: Trend


class LossRow(NamedTuple):
    label: str
    cause: LossCause | None
    """None in a row that gathers every loss in which a pattern was missed."""
    pattern: Pattern | None
    moments: tuple[GameTurn, ...]
    """The last move of each game, latest first."""

    @property
    def games(self) -> int:
        return len(self.moments)

    @property
    def avoidable(self) -> bool:
        return self.cause is None or self.cause.avoidable


class TimeRow(NamedTuple):
    label: str
    moves: int
    median_ms: int
    total_ms: int
    """This and `median_ms` time whole moves. The fields below count only reading, or choosing a guess."""
    reading_ms: int
    """The total, with long breaks left out."""
    seconds_a_game: float
    """In a game played to the end."""
    moments: tuple[GameTurn, ...]
    """The slowest, slowest first."""

    @property
    def each_ms(self) -> float:
        """The mean, as most one-number moves take no reading at all."""
        return self.reading_ms / self.moves if self.moves else 0


class TimePart(StrEnum):
    TRAVEL = "travel"
    READING = "reading"
    EXTRA_CLICKS = "extra_clicks"
    GUESSING = "guessing"

    @property
    def label(self) -> str:
        return "Flags and extra clicks" if self is TimePart.EXTRA_CLICKS else self.capitalize()


class PartRow(NamedTuple):
    """One part of a game's time. The parts add up to the whole."""

    label: str
    seconds_a_game: float
    share: float
    trend: Trend
    """Its seconds in each win."""
    moments: tuple[GameTurn, ...]
    """Costliest first."""


class RouteRow(NamedTuple):
    """Long jumps, or returns. Their time is part of the travel."""

    label: str
    count_a_game: float
    seconds_a_game: float
    moments: tuple[GameTurn, ...]


class ComparedFigure(NamedTuple):
    key: str
    label: str
    first: float
    second: float
    form: str
    unit: str = ""

    @property
    def cells(self) -> tuple[str, str, str, str]:
        """The label, both figures, and the first less the second as they are written."""
        first, second = (format(each, self.form) for each in (self.first, self.second))
        gap = format(float(first) - float(second), f"+z{self.form}")
        return self.label, first + self.unit, second + self.unit, gap + self.unit


class Comparison(NamedTuple):
    """Two groups of wins, with their times brought to the same 3BV."""

    title: str
    headings: tuple[str, str]
    games: tuple[tuple[int, ...], tuple[int, ...]]
    figures: tuple[ComparedFigure, ...]
    summary: str
    """A sentence or two on what differs."""


class ExtraRow(NamedTuple):
    """Clicks that could have been saved with what showed. Their time is part of that of the moves."""

    label: str
    clicks: int
    share: float
    """The share of all clicks that these are."""
    clicks_a_game: float
    """In a whole game. One game far worse than the rest counts here at their rate."""
    seconds_a_game: float
    moments: tuple[GameTurn, ...]


class ClickTally(NamedTuple):
    kinds: dict[ExtraKind, ExtraRow]
    """The kinds that were seen, costliest first."""
    habits: tuple[ExtraKind, ...]
    """Those that are too common for chance, costliest first."""
    flags_would_save: ExtraRow | None
    """Only for a player who never flags, whose `kinds` leave out what needs a flag."""

    @property
    def habit(self) -> ExtraKind | None:
        return self.habits[0] if self.habits else None

    def count(self, kind: ExtraKind) -> int:
        return self.kinds[kind].clicks if kind in self.kinds else 0


class LuckTally(NamedTuple):
    """Forced guesses that could have lost, in games played here."""

    guesses: int
    survived: int
    expected: float
    """How many the odds say would be survived."""
    moments: tuple[GameTurn, ...]
    """Riskiest first."""

    @property
    def surplus(self) -> float:
        """Guesses survived beyond the odds; negative for bad luck."""
        return self.survived - self.expected


class GuessTally(NamedTuple):
    """Forced guesses that could have lost, beside the best that there were."""

    counts: dict[GuessGrade, int]
    exact: int
    """How many of them have an exact winning chance."""
    given_away: float
    """The winning chance that those lost, added up: 1 is a whole win."""
    given_away_a_game: float
    moments: dict[GuessGrade, tuple[GameTurn, ...]]
    """Costliest first, and then latest."""

    @property
    def guesses(self) -> int:
        return sum(self.counts.values())


class AdviceTopic(StrEnum):
    LOGIC = "logic"
    GUESSING = "guessing"
    TRAVEL = "travel"
    CLICKS = "clicks"
    FLAGS = "flags"
    SPEED = "speed"


class Advice(NamedTuple):
    topic: AdviceTopic
    level: Level | None
    pattern: Pattern | None
    """Like `level`, None if the advice is not about logic."""
    headline: str
    evidence: str
    worth: str
    moments: tuple[GameTurn, ...] = ()
    habit: ExtraKind | None = None
    """None unless it is about extra clicks."""
    seconds: float | None = None
    """What is at stake in a game. None if the fault costs games and no time."""

    @property
    def drill(self) -> str | None:
        """The topic of training that works on it, as `train --pattern` names it."""
        if self.pattern:
            return self.pattern.value
        if self.habit:
            return "clicks"
        if self.topic is AdviceTopic.GUESSING:
            return "guess"
        # Advice on the time limit is about speed too, but has no seconds to win.
        is_quicker = self.topic is AdviceTopic.TRAVEL or (self.topic is AdviceTopic.SPEED and self.seconds)
        return "sprint" if is_quicker else None

    @property
    def text(self) -> str:
        return f"{self.headline} {self.evidence} {self.worth}"


class Findings(NamedTuple):
    scope: Scope
    games: int
    wins: int
    helped: int
    """Games that count only up to their first help, and so are neither wins nor losses."""
    under_other_rules: int
    """Unhelped games that are left out of the trends."""
    rated_games: int
    """The games behind the win rate: played here, unhelped, and under the same rules."""
    rated_wins: int
    trends: Trends
    losses: dict[LossCause, LossRow]
    missed: dict[Pattern, LossRow]
    reasons: tuple[LossRow, ...]
    """Each loss once, commonest first: by the pattern missed, or else by cause."""
    levels: dict[Level, TimeRow]
    patterns: dict[Pattern, TimeRow]
    guesses: TimeRow
    clicks: ClickTally
    luck: LuckTally
    guessing: GuessTally
    scaled: bool
    """The games add up to a whole one. If not, each figure for a game is only the total so far."""
    parts: dict[TimePart, PartRow] = {}
    """Empty if no move was timed. `levels` and `patterns` divide the reading."""
    route: tuple[RouteRow, ...] = ()
    best_wins: Comparison | None = None
    """The best tenth against the usual ones. Like `flagging`, None with too few wins."""
    flagging: Comparison | None = None
    advice: Advice | None = None
    lacking: str | None = None
    """Why there is no advice."""

    @property
    def lost(self) -> int:
        return sum(row.games for row in self.reasons)

    @property
    def lost_avoidably(self) -> int:
        return sum(row.games for row in self.reasons if row.avoidable)

    @property
    def win_rate(self) -> float | None:
        return self.rated_wins / self.rated_games if self.rated_games else None
