"""What a player can do on the game screen. A method `action_NAME` carries out that entry of `actions`."""

from ..stage import Stage
from .dealer import Dealer
from .moving import Moving
from .new_games import NewGames
from .panels import Panels
from .playing import Playing
from .pointer import Pointer


class Features:
    def __init__(self, stage: Stage) -> None:
        self.dealer = Dealer(stage)
        self.playing = Playing(stage, self.dealer)
        self.pointer = Pointer(stage, self.playing)
        self.panels = Panels(stage, self.dealer)
        self.new_games = NewGames(stage)
        self.moving = Moving(stage)
