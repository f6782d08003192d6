"""Colours, the arrangement of the screen, and what is drawn on the board."""

import math
from dataclasses import replace
from itertools import pairwise

import pytest
from rich.color import Color
from textual.geometry import Size

from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.deal.seeds import MAX_SEED
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.ui.board.painter import paint, tile_for
from minesweeper_tui.ui.board.scene import Face, FaceKind, Layer, Scene
from minesweeper_tui.ui.board.viewport import SCALES
from minesweeper_tui.ui.game.screen import GameScreen
from minesweeper_tui.ui.look.look import Depth, Look
from minesweeper_tui.ui.look.themes import THEMES, THEMES_256
from minesweeper_tui.ui.screens.arrangement import Needs, arrange
from minesweeper_tui.ui.terminal.filters import nearest_of_256
from minesweeper_tui.ui.widgets.note import Note
from tests.helpers import after, board_of, flag, reveal, setup_of
from tests.ui.player import playing

EXPERT = Setup(Options(*LEVELS["expert"]), seed=7)
SIZES = [(80, 24), (120, 40), (200, 55)]
every_look = pytest.mark.parametrize(
    "look",
    [Look(name, depth) for name in THEMES for depth in (Depth.FULL, Depth.PALETTE)],
    ids=lambda look: f"{look.theme} {look.depth.name}",
)


def luminance(colour):
    parts = Color.parse(colour).get_truecolor().normalized
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05


def contrast(*pair):
    return max(map(luminance, pair)) / min(map(luminance, pair))


def text_of(lines):
    return ["".join(span.text for span in line) for line in lines]


@every_look
def test_digits_and_text_are_legible(look):
    theme = look.colours
    pairs = [(digit, ground) for digit in theme.digits for ground in theme.opened]
    pairs += [(theme.cursor_ink, ground) for ground in (theme.cursor, *theme.risks)]
    pairs += [(theme.flag, theme.flagged), (theme.text, theme.chip), (theme.text, theme.mined)]
    for ink in (theme.text, theme.muted, theme.accent, theme.good, theme.bad, theme.info):
        pairs += [(ink, theme.background), (ink, theme.panel), (theme.ink, ink)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
    receded = [(digit, ground) for digit in theme.done_digits for ground in theme.opened]
    assert [pair for pair in receded if contrast(*pair) < 3] == []


@every_look
def test_colour_deepens_with_risk(look):
    grounds = [tile_for(look, Face(FaceKind.ODDS, percent), 0, 4).ground for percent in range(1, 100)]
    assert all(luminance(low) >= luminance(high) for low, high in pairwise(grounds))
    assert len(set(grounds)) == 5


@pytest.mark.parametrize("name", THEMES)
def test_the_256_colour_themes_need_no_rounding(name):
    values = THEMES_256[name]
    colours = [Color.parse(one) for each in values for one in ([each] if isinstance(each, str) else each)]
    assert [each.name for each in colours if nearest_of_256(each).get_truecolor() != each.triplet] == []


@pytest.mark.parametrize("scale", SCALES, ids=str)
def test_odds_of_neighbouring_cells_never_touch(scale):
    lines = paint(Look(), Face(FaceKind.ODDS, 44), 0, False, scale)
    twice = ["".join(segment.text for segment in line) * 2 for line in lines]
    assert {len(line) for line in twice} == {2 * scale.width}
    assert not any("444" in line or "%4" in line for line in twice)


@pytest.mark.parametrize(
    ("moves", "kind"),
    [
        ([flag(0, 0)], FaceKind.DONE),
        ([], FaceKind.NUMBER),
        ([flag(0, 0), flag(1, 0)], FaceKind.NUMBER),
    ],
    ids=["finished", "not flagged", "too many flags"],
)
def test_only_a_number_with_nothing_left_to_do_recedes(moves, kind):
    board = after(board_of("*..", "...", "...", "...", "*.*"), *moves, reveal(0, 2), reveal(1, 0))
    assert Scene(board).faces(0, range(1, 2)) == [Face(kind, 1)]


def test_receding_can_be_turned_off():
    done, plain = (
        tile_for(Look(recede=False), Face(kind, 3), 0, 2) for kind in (FaceKind.DONE, FaceKind.NUMBER)
    )
    assert done == plain != tile_for(Look(), Face(FaceKind.DONE, 3), 0, 2)


@pytest.mark.parametrize("grid", [Grid(1, 1), Grid(9, 9), Grid(16, 30), Grid(3, 200), Grid(200, 3)], ids=str)
@pytest.mark.parametrize("needs", [Needs(), Needs(sidebar_replaces_status=True, foot_lines=2)])
def test_the_parts_of_a_screen_always_fit_it(grid, needs):
    for width in (*range(24, 130, 5), 200):
        for height in (*range(8, 45, 3), 55):
            for scale in (None, SCALES[0], SCALES[-1]):
                sizes = arrange(Size(width, height), grid, scale, needs)
                board, sidebar = sizes.board, sizes.sidebar
                around = sizes.note_lines + sizes.status_lines + (0 if sidebar else needs.foot_lines)
                assert board and (sizes.note_lines or sidebar or needs.foot_lines), (width, height, scale)
                assert board.width + (sidebar.width + 1 if sidebar else 0) <= width
                assert max(board.height, sidebar.height) + around <= height - 2


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", [(80, 24), (120, 36), (200, 55)], ids=str)
def test_every_level_uses_the_room(level, size):
    sizes = arrange(Size(*size), LEVELS[level][0], None, GameScreen.NEEDS)
    assert sizes.board.height >= 0.75 * size[1]
    assert sizes.board.width + sizes.sidebar.width >= 0.68 * size[0]


@pytest.mark.parametrize("size", [*SIZES, (40, 12)], ids=str)
async def test_no_message_or_panel_moves_the_board(size):
    async with playing(EXPERT, size) as player:
        await player.press("z")
        view = player.app.screen.view
        before = view.region, view.viewport.scale
        for key in "ttotCmpp" + "V" * player.app.screen.sidebar.display:
            await player.press(key)
            assert (view.region, view.viewport.scale) == before, key
            assert "…" not in player.text


@pytest.mark.parametrize(
    "setup", [Setup(seed=MAX_SEED), replace(EXPERT, seed=MAX_SEED)], ids=["9x9", "expert"]
)
@pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=str)
async def test_the_cheat_view_offers_the_variables_which_cover_nothing_and_say_how_to_close(setup, size):
    async with playing(setup, size) as player:
        await player.press("z", "C")
        await player.click_text("Shift+V")
        assert (player.text.count(" ="), str(MAX_SEED) in player.words) == (12, True)
        assert "Quit" in player.text.split("\n")[-1]
        assert all(player.shown(cell) == "✱" for cell in player.board.layout.mines)
        await player.click_text("Shift+V closes")
        assert " = " not in player.text


async def test_a_long_note_is_never_cut_but_what_to_press_gives_way():
    async with playing(EXPERT, (24, 10)) as player:
        player.app.screen.tell(Note("There is a safe move over here, and more to come.", onward="Press t."))
        await player.wait(0)
        assert "There is a safe move over here, and more to come." in player.words
        assert "Press t." not in player.words


@pytest.mark.parametrize("scale", [each for each in SCALES if each.height >= 3], ids=str)
def test_large_cells_have_large_glyphs_unless_they_are_ascii_or_the_player_s_own(scale):
    def drawn(look, face, cursor=False):
        lines = text_of(paint(look, face, 0, cursor, scale))
        assert [len(line) for line in lines] == [scale.width] * scale.height
        return "".join(lines)

    faces = [Face(FaceKind.NUMBER, number) for number in range(1, 9)]
    faces += map(Face, (FaceKind.FLAG, FaceKind.MINE, FaceKind.HIT, FaceKind.WRONG_FLAG))
    large = {drawn(Look(), face) for face in faces}
    assert len(large) == len(faces) and not set("".join(large)) & set("12345678⚑✱◉✗")
    assert all("[" in drawn(Look(), face, cursor=True) for face in faces)
    assert "3" in drawn(Look(ascii_only=True), faces[2])
    assert "P" in drawn(Look(own_glyphs={"flag": "P"}), Face(FaceKind.FLAG))


@every_look
def test_the_accent_does_not_look_like_an_error(look):
    accent, bad = (Color.parse(each).get_truecolor() for each in (look.colours.accent, look.colours.bad))
    assert math.dist(accent, bad) > 60


async def test_the_cheat_view_shows_every_mine_on_the_board_and_each_view_can_be_reached():
    async with playing(EXPERT) as player:
        await player.press("z", "C")
        layout = player.board.layout
        await player.at(next(iter(layout.mines)))
        assert {player.shown(cell) for cell in layout.mines} == {"✱"}
        await player.click_text("Counts")
        assert all(player.shown(cell) == str(layout.number(cell) or "") for cell in ~layout.mines)
        await player.press("C")
        assert "✱" not in player.text


@pytest.mark.parametrize(("setup", "size"), [(Setup(seed=1), (80, 24)), (EXPERT, (200, 55))])
async def test_the_three_small_boards_are_whole_where_they_fit(setup, size):
    async with playing(setup, size) as player:
        await player.press("z", "C")
        beside = "".join(line[player.app.screen.view.region.right :] for line in player.text.split("\n"))
        assert beside.count("✱") == 2 * player.board.mines  # In Mines and in Counts.


async def test_the_face_in_the_header_starts_a_new_game():
    async with playing(EXPERT) as player:
        await player.press("z")
        await player.click_text(":)")
        assert not player.attempt.started


@pytest.mark.parametrize("level", ["full", "none"])
async def test_a_loss_sends_a_wave_over_the_board_which_any_key_ends(level, monkeypatch):
    monkeypatch.setattr("minesweeper_tui.ui.game.end_animation._SECONDS", 1000)
    async with playing(setup_of("*..", "..*")) as player:
        player.app.animation_level = level
        await player.at((0, 0), "z")
        assert bool(player.app.screen.view.scene.wave) == (level == "full")
        await player.press("d")
        assert (player.app.screen.view.scene.wave, player.cursor) == (None, (0, 1))


async def test_the_small_boards_say_how_to_leave_and_their_names_turn_the_board():
    async with playing(Setup(seed=1), (100, 30)) as player:
        await player.press("z", "C")
        assert "Shift+C hides" in player.words and "Board" not in player.words
        for layer in (Layer.COUNTS, Layer.CHEAT):
            await player.click_text("Counts")
            assert player.app.screen.view.scene.layer is layer
