"""The features of live play, and their order."""

from ..screens.feature import Feature
from ..screens.moving import Moving
from .board_grade import BoardGrade
from .bot import Bot
from .cheat import Cheat
from .coach import GameCoach
from .dealer import Dealer
from .ending import Ending
from .flourish import Flourish
from .lessons import Lessons
from .luck import LuckNews
from .new_games import NewGames
from .notices import Notices
from .past_games import PastGames
from .playing import Playing
from .pointer import Pointer
from .sharing import Sharing
from .side_panel import SidePanel
from .stage import Stage
from .training import Training
from .variables import Variables


class Wiring:
    def __init__(self, stage: Stage) -> None:
        self.notices = Notices(stage)
        self.dealer = Dealer(stage)
        self.playing = Playing(stage, self.dealer)
        self.bot = Bot(stage, self.playing, self.dealer)
        self.coach = GameCoach(stage)
        self.ending = Ending(stage)
        self.board_grade = BoardGrade(stage, self.ending)
        self.flourish = Flourish(stage, self.ending)
        self.side_panel = SidePanel(stage, self.ending)
        self.cheat = Cheat(stage, self.dealer)
        self.variables = Variables(stage)
        self.training = Training(stage, self.ending)
        self.sharing = Sharing(stage, self.training)
        self.in_order: list[Feature] = [
            self.flourish,
            self.notices,
            self.dealer,
            LuckNews(stage, self.bot),
            stage,
            self.bot,
            Pointer(stage, self.playing),
            self.coach,
            self.ending,
            self.playing,
            Moving(stage),
            self.cheat,
            self.variables,
            self.side_panel,
            self.board_grade,
            self.sharing,
            self.training,
            NewGames(stage, self.sharing),
            PastGames(stage, self.sharing, self.training),
            Lessons(stage),
        ]
