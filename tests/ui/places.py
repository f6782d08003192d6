"""Every screen, page and kind of puzzle: its name, and a way to it from the game."""

from typing import NamedTuple

from textual import events

from minesweeper_tui.play.setup import Setup
from minesweeper_tui.ui.progress.screen import ProgressScreen
from minesweeper_tui.ui.training.kinds.rounds import Mistake
from minesweeper_tui.ui.training.kinds.rush import Rush
from minesweeper_tui.ui.training.puzzle_screen import PuzzleScreen
from tests.insights.simulated import BEGINNER
from tests.ui.player import key_event

POSITION = "7x3x3\n02HHHHH\n02HHHHH\n01HHHHH\n"


def place_of(screen):
    if isinstance(screen, ProgressScreen):
        return type(screen.tab).__name__
    if not isinstance(screen, PuzzleScreen):
        return type(screen).__name__
    if isinstance(screen.run, Rush | Mistake):
        return type(screen.run).__name__
    return "DueMistake" if screen.question and screen.question.puzzle.turn is not None else "PuzzleScreen"


def do(action):
    return lambda player: player.app.screen.perform(action)


def press(key):
    return lambda player: player.app.post_message(key_event(key))


def paste(text):
    return lambda player: player.app.post_message(events.Paste(text))


def tab(title):
    return lambda player: player.app.screen.show_tab(title) or player.app.screen.catch_up()


def begin(player):
    player.open_games.begin(Setup(BEGINNER))
    player.app.game.state.go_to((4, 4))
    player.app.game.perform("open")


def lose(player):
    if not player.board.over:
        player.app.game.state.go_to(min(player.board.layout.mines))
        player.app.game.perform("open")


def lose_unless_over(player):
    if not (player.board.over and player.board.opened_count):
        begin(player)
        lose(player)


def bring_cards_due(player):
    def update(database):
        with database.writing() as sql:
            sql.execute("UPDATE cards SET due_at = answered_at WHERE answered_at NOTNULL")

    player.open_games.autosave.use(update)


def give_up(player):
    for action in ("hint", "hint", "next_puzzle"):
        if isinstance(player.app.screen, PuzzleScreen):
            player.app.screen.perform(action)


def clear_the_field(player):
    for _ in range(40):
        player.app.screen.take_key("backspace")


class Place(NamedTuple):
    share: int
    """Of the events, against the other places."""
    ways: list[list]
    """Each is a list of functions of the player."""


_HOME, _STUDY, _PROGRESS = do("training_home"), do("analyse"), do("games")
_RUSH = [_HOME, do("right"), do("right"), do("choose")]
_UNDER_POPOVERS = [
    [],
    [begin, do("bot")],
    [lose_unless_over, do("review"), do("play")],
    [_STUDY],
    [_PROGRESS],
]
_UNDER_POPOVERS += [[_HOME], [do("lessons")], _RUSH]


def _over_any_page(action):
    return [[*way, do(action)] for way in _UNDER_POPOVERS]


PLACES = {
    "GameScreen": Place(20, [[], [], [do("again")], [begin]]),
    "ReviewScreen": Place(8, [[lose_unless_over, do("review")], [_PROGRESS, do("down"), do("review")]]),
    "AnalysisScreen": Place(8, [[_STUDY], [do("analyse_game")], [paste(POSITION)]]),
    "LessonScreen": Place(8, [[do("lessons")]]),
    "TrainingPage": Place(3, [[_HOME]]),
    "PuzzleScreen": Place(5, [[_HOME, *[do("left")] * steps, do("choose")] for steps in range(1, 11)]),
    "DueMistake": Place(3, [[bring_cards_due, _HOME, do("choose")]]),
    "Mistake": Place(2, [[begin, lose, do("train")]]),
    "Rush": Place(3, [_RUSH]),
    "Summary": Place(1, [[*_RUSH, give_up, give_up, give_up]]),
    "InsightsTab": Place(5, [[do("insights")]]),
    "GamesTab": Place(5, [[_PROGRESS]]),
    "RecordsTab": Place(3, [[_PROGRESS, tab("Records")]]),
    "TrainingTab": Place(3, [[_PROGRESS, tab("Training")]]),
    "ImportRun": Place(1, [[_PROGRESS, do("import"), clear_the_field, paste("replays"), press("enter")]]),
    "OwnNames": Place(1, [[do("insights"), do("origin")]]),
    "Menu": Place(6, [[do("menu")], [begin, do("bot"), do("menu")]]),
    "OpenDialog": Place(2, [[do("menu"), press("o")]]),
    "SettingsDialog": Place(4, _over_any_page("settings")),
    "Help": Place(2, _over_any_page("help")),
    "Palette": Place(3, _over_any_page("palette")),
    "Prompt": Place(
        2, [[_PROGRESS, do("import")], *([_STUDY, do(action)] for action in ("size", "total", "save"))]
    ),
    "Confirm": Place(1, [[begin, do("copy_code")], [_PROGRESS, do("down"), do("delete")]]),
    "CodeDialog": Place(1, [[lose_unless_over, do("copy_code")], [_STUDY, do("copy")]]),
    "TooSmall": Place(1, [[lambda player: player.resize(23, 8)]]),
}
