"""What a player can do on the game screen. A method `action_NAME` carries out that entry of `actions`."""

from ...engine.grid import Cell
from ..board.scene import Face
from ..stage import Stage
from ..widgets.bars import Message
from .bot import Bot
from .dealer import Dealer
from .ending import Ending
from .hints import Hints
from .moving import Moving
from .new_games import NewGames
from .notices import Notices
from .odds import Odds
from .panels import Panels
from .past_games import PastGames
from .playing import Playing
from .pointer import Pointer
from .sharing import Sharing


class Features:
    def __init__(self, stage: Stage) -> None:
        self.dealer = Dealer(stage)
        self.playing = Playing(stage, self.dealer)
        self.pointer = Pointer(stage, self.playing)
        self.panels = Panels(stage, self.dealer)
        self.sharing = Sharing(stage)
        self.new_games = NewGames(stage, self.sharing)
        self.moving = Moving(stage)
        self.ending = Ending(stage)
        self.past_games = PastGames(stage, self.sharing)
        self.notices = Notices(stage)
        self.odds = Odds(stage)
        self.hints = Hints(stage)
        self.bot = Bot(stage, self.playing)
        self.dealer.on_failure.append(self.bot.stop)
        self._stage = stage

    def news(self) -> Message | None:
        """The most pressing thing that a feature has to say."""
        return (
            self.notices.news()
            or self.dealer.news()
            or self._stage.message
            or self.bot.news()
            or self.hints.news()
            or self.odds.news()
        )

    def overlay(self) -> dict[Cell, Face]:
        return (
            self.ending.overlay()
            | self.hints.overlay()
            | self.bot.overlay()
            | dict.fromkeys(self.pointer.pressed, Face("pressed"))
        )
