"""The features of live play, and their order."""

from ..screens.feature import Feature
from ..screens.moving import Moving
from .board_grade import BoardGrade
from .bot import Bot
from .cheat import Cheat
from .coach import GameCoach
from .dealer import Dealer
from .end_animation import EndAnimation
from .ending import Ending
from .lessons import Lessons
from .luck import LuckNews
from .new_games import NewGames
from .notices import Notices
from .opener import Opener
from .pace import Pace
from .past_games import PastGames
from .playing import Playing
from .pointer import Pointer
from .races import Races
from .result import Result
from .sharing import Sharing
from .side_panel import SidePanel
from .state import GameState
from .training import TrainingLauncher
from .variables import Variables


class Wiring:
    """Where two features want the same input, note or cell, the earlier of `in_order` has it."""

    def __init__(self, state: GameState) -> None:
        self.notices = Notices(state)
        self.dealer = Dealer(state)
        self.playing = Playing(state, self.dealer)
        self.bot = Bot(state, self.playing, self.dealer)
        self.coach = GameCoach(state)
        self.ending = Ending(state)
        self.board_grade = BoardGrade(state, self.ending)
        self.end_animation = EndAnimation(state, self.ending)
        self.result = Result(state, self.ending)
        self.pace = Pace(state)
        self.side_panel = SidePanel(state, self.ending, self.result, self.pace)
        self.variables = Variables(state)
        self.cheat = Cheat(state, self.dealer, self.variables)
        self.training = TrainingLauncher(state, self.ending)
        self.races = Races(state)
        self.opener = Opener(state, self.training, self.races)
        self.in_order: list[Feature] = [
            self.end_animation,
            self.notices,
            self.dealer,
            LuckNews(state, self.bot),
            state,
            self.bot,
            Pointer(state, self.playing),
            self.coach,
            self.ending,
            self.playing,
            Moving(state),
            self.cheat,
            self.variables,
            self.result,
            self.pace,
            self.side_panel,
            self.board_grade,
            self.opener,
            self.races,
            Sharing(state, self.ending),
            self.training,
            NewGames(state, self.opener),
            PastGames(state, self.opener, self.training, self.races),
            Lessons(state),
        ]
