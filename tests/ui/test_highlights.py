"""Words stay legible in the highlighted row of every list, in every theme."""

import pytest

from minesweeper_tui.play.setup import Setup
from minesweeper_tui.ui.look.themes import THEMES
from tests.insights.simulated import BEGINNER, Player, fill
from tests.ui.places import PLACES, go, press
from tests.ui.player import playing
from tests.ui.test_look import contrast

LISTS = {
    name: PLACES[name][0]
    for name in ("OwnNames", "TrainingPage", "GamesPane", "RecordsPane", "Palette", "Menu", "SettingsDialog")
} | {
    "Moments": PLACES["ReviewScreen"][0],
    "Stretches": PLACES["GapScreen"][0],
    "Files": ["open_file", press("down")],
    "Insights": ["insights", press("down", "down")],
    "Examples": ["insights", press("down", "down", "enter")],
}


def illegible(player):
    """Of a dialog, only what is inside it: the page behind is dimmed."""
    frames = player.app.screen.query("#dialog, #--container")
    area = frames.first().region if frames else player.app.screen.region
    for strip in player.strips[area.y : area.bottom]:
        for text, style, _ in strip.crop(area.x, area.right):
            # An empty tick box is an X in the colour of its ground.
            if any(map(str.isalnum, text)) and text != "X":
                ink, ground = (each.get_truecolor().hex for each in (style.color, style.bgcolor))
                if contrast(ink, ground) < 3:
                    yield text, ink, ground


@pytest.mark.slow
@pytest.mark.parametrize("name", LISTS)
async def test_no_word_is_lost_in_a_highlight(autosave, name):
    fill(autosave.path, Player(wastes=0.3), 6, BEGINNER)
    async with playing(Setup(), (120, 36), autosave=autosave) as player:
        await go(player, LISTS[name])
        found = []
        for theme in THEMES:
            player.app.settings.change("theme", theme)
            await player.send()
            await player.pilot.pause()
            assert player.app.look.theme == theme
            found += [(theme, *each) for each in illegible(player)]
        assert found == []
