import pytest
from textual import events

from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.engine.first_click import FirstClick
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.play.clock import format_time
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.ui.dialogs.confirm import Confirm
from minesweeper_tui.ui.dialogs.menu_form import MenuForm
from tests.ui.player import LEFT, mouse_event, playing

TO_CUSTOM = ("n", "right", "right", "right")


async def test_a_level_is_chosen_by_keys_typed_in_one_burst():
    async with playing(Setup()) as player:
        await player.press("n", "right", "D", "enter", "z")
        assert player.attempt.options.level == "expert"
        assert player.board.opened_count


@pytest.mark.parametrize(
    "setup",
    [
        Setup(Options(*LEVELS["expert"], no_guess=True)),
        Setup(Options(Grid(9, 9), 81)),
        Setup(Options(Grid(16, 16), 41)),
        Setup(Options(Grid(1, 1), 0)),
        Setup(Options(Grid(7, 31), 13, FirstClick.ANY, safe_edges=True, flood=False), time_limit=5),
    ],
)
def test_an_untouched_menu_gives_the_same_kind_of_game(setup):
    assert MenuForm(setup).setup() == setup


async def test_a_game_is_chosen_by_mouse_and_each_choice_is_explained():
    async with playing(Setup()) as player:
        await player.press("n")
        for text in ["Intermediate", "few"]:
            await player.click_text(text)
        assert "Few: mines in 10% of the cells" in player.text
        assert "16x16, 26" in player.text
        await player.click_text("Start")
        assert player.attempt.options == Options(Grid(16, 16), 26)


async def test_a_custom_game_with_every_option_fits_80x24():
    async with playing(Setup()) as player:
        await player.press(*TO_CUSTOM, "tab", *"20x10")
        for text in ["many", "More", "is safe", "safer", "off", "Time limit"]:
            await player.click_text(text)
        assert "Beginner" in player.text
        assert "Start" in player.text
        await player.press(*"90", "enter")
        wanted = Options(Grid(10, 20), 50, FirstClick.SAFE, safe_edges=True, flood=False)
        assert player.attempt.setup == Setup(wanted, time_limit=90)
        await player.press("n")
        assert "safe first click, safer edges, no flood, 90 s limit" in player.text


async def test_a_bad_value_is_explained_and_starts_nothing():
    async with playing(Setup()) as player:
        attempt = player.attempt
        await player.press(*TO_CUSTOM, "s", "s", "s", *"82", "enter")
        assert "holds 0 to 81 mines" in player.text
        await player.press("up", "up", *"q[/b]", "down", "enter")
        assert "'q[/b]'" in player.text
        assert player.attempt is attempt
        await player.press(*"10x10", "down", "down", *"20%", "enter")
        assert player.attempt.options == Options(Grid(10, 10), 20)


async def test_a_card_shows_the_best_time_of_the_game_that_it_would_start(autosave):
    async with playing(Setup(), autosave=autosave) as player:
        await player.press("z")
        await player.wait(7.25)
        for cell in ((row, col) for row in range(9) for col in range(9)):
            if not player.board.over and cell not in player.board.layout.mines:
                player.app.game.state.go_to(cell)
                player.app.game.perform("open")
        await player.press("n")
        assert f"best {format_time(7250)}" in player.text
        await player.click_text("More rules")
        await player.click_text("no guess")
        assert "best 7" not in player.text


async def test_the_smallest_terminal_scrolls_to_every_row():
    async with playing(Setup(), (24, 8)) as player:
        await player.press("n")
        assert "Start" not in player.text
        await player.press("up")
        await player.until("Train")
        for _ in range(10):
            await player.send(mouse_event(events.MouseScrollUp, 5, 3))
        await player.until("Beginner")
        await player.press("down", "end", "enter")
        assert player.attempt.setup.daily


async def test_a_position_of_several_lines_is_pasted_whole():
    async with playing(Setup()) as player:
        await player.press("n")
        await player.send(events.Paste("3x2x1\r\n1HH\r\nHHH\r\n"))
        await player.until("Analysis")
        assert "3x2" in player.text and player.shown((0, 0)) == "1"


async def test_a_click_outside_closes_the_menu():
    async with playing(Setup()) as player:
        await player.press("n", "o", "escape")
        assert "Enter starts" in player.text
        await player.send(*(mouse_event(kind, 0, 0, LEFT) for kind in (events.MouseDown, events.MouseUp)))
        assert player.app.screen is player.app.game


async def test_a_question_opens_on_the_safe_answer():
    answers = []
    async with playing(Setup()) as player:
        for keys in (["enter"], ["left", "enter"], ["Y"], ["n"], ["escape"]):
            await player.app.push_screen(Confirm("Sure", "[/b]?", "Yes"), answers.append)
            await player.press(*keys)
    assert answers == [False, True, True, False, None]


async def test_paging_keys_typed_ahead_of_a_list_do_no_harm():
    async with playing(Setup()) as player:
        await player.press("ctrl+p", *["e", "pageup", "pagedown", "backspace"] * 10, "escape")
        await player.press("n", "pagedown", "end", "enter")
        assert player.attempt.setup.daily


async def test_the_settings_button_opens_the_settings():
    async with playing(Setup()) as player:
        await player.press("n")
        await player.click_text("Settings")
        assert player.app.screen.heading == "Settings"


async def test_every_line_of_a_grid_pasted_into_the_menu_is_read():
    async with playing(Setup()) as player:
        await player.press("n")
        await player.send(events.Paste("? ? ?\r1 2 1\r0 0"))
        await player.until("Line 3 has 2 cells, but line 1 has 3")


async def test_the_menu_leads_with_level_and_mines_and_takes_their_keys():
    async with playing(Setup()) as player:
        await player.press("n")
        assert "usual none few many all" in player.words
        assert not {"easy", "hard", "Logic"} & set(player.words.split())
        await player.press("3")
        assert "for a gentle game. Its key is 3." in player.words
        await player.press("enter")
        assert player.attempt.options == Options(Grid(9, 9), 8)
        assert "Beginner, few mines" in player.text


async def test_a_size_is_judged_only_once_it_has_been_typed():
    async with playing(Setup()) as player:
        await player.press(*TO_CUSTOM, "down", *"20x")
        assert "Type the columns and the rows" in player.text
        await player.press("down")
        await player.until("'20x'")
