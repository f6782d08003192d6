"""Every screen, dialog and pane, and the ways to it from the game. A new one needs a line in `PLACES`."""

from textual import events

from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.formats.values import Picture, PicturedPosition
from minesweeper_tui.play.race import Ghost
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.training.puzzles.puzzle import Topic
from minesweeper_tui.ui.progress.screen import ProgressScreen
from tests.insights.simulated import BEGINNER
from tests.play.test_stretches import EVEN
from tests.ui.test_own_names import add_imported

POSITION = "7x3x3\n02HHHHH\n02HHHHH\n01HHHHH\n"


def place_of(screen):
    return type(screen.pane if isinstance(screen, ProgressScreen) else screen).__name__


def press(*keys):
    return lambda player: player.press(*keys)


def paste(text):
    return lambda player: player.send(events.Paste(text))


async def begin(player):
    player.open_games.begin(Setup(BEGINNER))
    await player.at((4, 4), "z")


async def lose(player):
    while not player.board.over:
        await player.at(min(player.board.layout.mines), "z")


async def lose_a_race(player):
    player.app.game.wiring.races.start(Ghost.of_replay(EVEN))
    await player.press("z")
    await lose(player)


async def import_a_stranger(player):
    add_imported(player.open_games.autosave.path, "Ann")


async def start_rush(player):
    await player.click_text("Rush")
    await player.click_text("Start ›")


async def start_patches(player):
    player.app.game.wiring.training.train(Topic.CLICKS)
    await player.send()


async def open_a_cut_picture(player):
    await player.open(Picture(b"GIF89a"))


async def open_with_doubts(player):
    await player.open(PicturedPosition(Grid(2, 3), "1.F11.", 2, doubtful=frozenset({(0, 0), (0, 2)})))


async def shrink(player):
    player.resize(23, 8)
    await player.until("Too small")


_RUSH = ["training_home", start_rush]
_PAGES = [[], [begin, lose, "review"], ["analyse"], ["games"], ["training_home"], ["lessons"]]

PLACES = {
    "GameScreen": [[begin], [begin, "larger", "larger", "larger"], ["expert"], [begin, "odds"]],
    "ReviewScreen": [[begin, lose, "review"], ["games", "down", "review"]],
    "GapScreen": [[lose_a_race, "review"]],
    "AnalysisScreen": [[paste(POSITION)], ["analyse"], [open_with_doubts]],
    "LessonScreen": [["lessons"]],
    "TrainingPage": [["training_home"]],
    "PuzzleScreen": [_RUSH, ["training_home", "choose"], ["training_home", "down", "choose"]],
    "PatchScreen": [[start_patches], [start_patches, "hint"]],
    "Summary": [[*_RUSH, *["hint", "hint", "next_puzzle"] * 3]],
    "InsightsPane": [["insights"]],
    "GamesPane": [["games"]],
    "RecordsPane": [["games", press("tab")]],
    "ImportFiles": [["games", "import"]],
    "ImportRun": [["games", "import", paste("replays"), press("enter")]],
    "OwnNames": [[import_a_stranger, "insights"]],
    "Menu": [["menu"]],
    "OpenFile": [["open_file"], ["menu", press("o")]],
    "ReadPicture": [[open_a_cut_picture]],
    "SaveFile": [["analyse", "save"], [begin, lose, "export"]],
    "SettingsDialog": [[*way, "settings"] for way in _PAGES],
    "Help": [[*way, "help"] for way in _PAGES],
    "Palette": [[*way, "palette"] for way in _PAGES],
    "Prompt": [["analyse", "size"], ["analyse", "total"]],
    "Confirm": [["games", "down", "delete"]],
    "CodeDialog": [["analyse", "copy"], [begin, lose, "copy_code"]],
    "TooSmall": [[shrink]],
}
"""By class name. A step of a way is the name of an action, or a function of the player to await."""


async def go(player, way):
    for step in way:
        await (player.perform(step) if isinstance(step, str) else step(player))
        await player.until(lambda: player.idle)
        await player.send()
