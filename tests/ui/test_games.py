"""The Games page of the progress screen."""

import os
import re
from contextlib import closing

import pytest
from textual import events

from minesweeper_tui.play.autosave import Autosave
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.store.database import Database
from minesweeper_tui.store.listing import Listing, OriginFilter, Query, ResultFilter, Sort
from minesweeper_tui.ui.preferences import Preferences
from minesweeper_tui.ui.progress.games import game_list
from minesweeper_tui.ui.progress.games.columns import COLUMNS, layout_for
from minesweeper_tui.ui.progress.games.view import GamesView
from minesweeper_tui.ui.progress.wording import short_names
from tests.store.playing import OPTIONS, lose, sit, start, tamper, win
from tests.systems import WINDOWS, needs_permissions
from tests.ui.player import mouse_event, playing


@pytest.fixture
def path(tmp_path):
    """Games 1 to 3 are won, 4 is lost, and 5 to 7 are left at once."""
    path = tmp_path / "listed.db"
    with closing(sit(path)) as open_games:
        for seconds in (5, 3, 9):
            win(open_games, seconds)
        lose(open_games)
        for _ in range(3):
            start(open_games)
    return path


@pytest.fixture
def listing(path):
    with closing(Database(path)) as database:
        yield Listing(database)


@pytest.fixture
def saved(path):
    with closing(Autosave(Database(path))) as autosave:
        yield autosave


def times(player):
    return re.findall(r"(\d)\.000 s", player.text)


@pytest.mark.parametrize(
    ("query", "games"),
    [
        (Query(), [4, 3, 2, 1]),
        (Query(reverse=True), [1, 2, 3, 4]),
        (Query(Sort.TIME), [2, 1, 3, 4]),
        (Query(Sort.TIME, reverse=True), [3, 1, 2, 4]),
        (Query(Sort.RATE, outcome=ResultFilter.WON), [2, 1, 3]),
        (Query(Sort.SOLVED), [3, 2, 1, 4]),
        (Query(Sort.RESULT), [3, 2, 1, 4]),
        (Query(Sort.RESULT, reverse=True), [4, 3, 2, 1]),
        (Query(outcome=ResultFilter.LOST), [4]),
        (Query(origin=OriginFilter.IMPORTED), []),
        (Query(kind="daily"), []),
    ],
)
def test_sorts_and_filters(listing, query, games):
    assert listing.order(query).games == games


def test_games_are_listed_by_when_they_were_played_and_by_an_index(path, listing):
    tamper(path, "UPDATE games SET finished_at = '2001-01-01T00:00:00.000+00:00' WHERE id = 3")
    assert listing.order(Query()).games == [4, 2, 1, 3]
    with closing(Database(path)) as database:
        plan = database.read(f"EXPLAIN QUERY PLAN SELECT id FROM games ORDER BY {Sort.DATE.value}, id")
    assert ["games_by_date" in step["detail"] for step in plan] == [True]


def test_the_game_in_hand_is_no_instant_restart(listing):
    assert listing.order(Query(), in_hand=7) == ([7, 4, 3, 2, 1], [6, 5], 1)


@pytest.mark.parametrize("sort", Sort)
def test_the_columns_fit_and_keep_the_one_that_is_sorted_by(sort):
    for width in range(23, 140):
        widths, gap = layout_for(width, sort)
        assert 2 + sum(widths.values()) + gap * (len(widths) - 1) <= width
        assert sort is Sort.DATE or sort in widths


async def test_restarts_unfold_and_tell_nothing_and_a_loss_is_judged(saved):
    async with playing(Setup(OPTIONS), autosave=saved) as player:
        await player.press("g")
        assert ("3 instant restarts" in player.text, "begun" in player.text) == (True, False)
        await player.press("enter", "down")
        assert len(re.findall(r"begun +0.000 s *\n", player.text)) == 3
        assert "Game 7" in player.text and "3BV done" not in player.text
        await player.until("proven mine")
        assert (player.text.count("★ won"), player.text.count("x lost")) == (3, 1)


@pytest.mark.parametrize("few", [2000, 2])
async def test_a_heading_sorts_and_a_second_click_reverses(saved, monkeypatch, few):
    monkeypatch.setattr(game_list, "FEW_GAMES", few)
    async with playing(Setup(OPTIONS), autosave=saved) as player:
        await player.press("g", "%", "%")
        await player.until(lambda: times(player) == ["9", "3", "5"])
        await player.click_text("Time")
        await player.until(lambda: times(player) == ["3", "5", "9"])
        await player.click_text("Time▴")
        await player.until(lambda: times(player) == ["9", "5", "3"])


async def test_a_click_chooses_a_game_and_the_next_reviews_it(saved):
    async with playing(Setup(OPTIONS), autosave=saved) as player:
        await player.press("g")
        await player.click_text("3.000 s")
        assert "Game 2 " in player.text
        await player.click_text("3.000 s")
        await player.click_text("Review anyway")
        await player.until("Review paused")


async def test_a_damaged_game_is_named_and_can_be_deleted(path, saved):
    tamper(path, "UPDATE games SET time_ms = 'x' WHERE id = 1")
    async with playing(Setup(OPTIONS), autosave=saved) as player:
        await player.press("g", "end", "enter")
        assert "Game 1 is damaged and cannot be opened" in player.words
        await player.press("delete", "y")
        assert ("damaged" in player.text, "6 games" in player.text) == (False, True)


async def test_with_no_games_it_says_how_to_import(autosave):
    async with playing(Setup(OPTIONS), autosave=autosave) as player:
        await player.press("g", "enter", "v", "c", "delete", "end")
        assert "No games yet" in player.words and "minesweeper-tui import PATH" in player.words


@needs_permissions
@pytest.mark.skipif(not WINDOWS and os.geteuid() == 0, reason="permissions do not bind")
async def test_a_read_only_folder_is_listed_and_judged_and_loses_nothing(path, saved):
    for each in (*path.parent.glob("listed.*"), path.parent):
        each.chmod(0o500)
    try:
        async with playing(Setup(OPTIONS), autosave=saved) as player:
            await player.press("g", "end", "delete", "y")
            await player.until("proven mine")
            assert "Games are not being saved" in player.words and "7 games" in player.words
    finally:
        path.parent.chmod(0o700)


async def test_the_key_sorts_by_each_column_in_turn_and_the_day_is_written_first(path, saved):
    tamper(path, "UPDATE games SET finished_at = '2001-03-15T12:00:00.000+00:00' WHERE id = 3")
    async with playing(Setup(OPTIONS), autosave=saved) as player:
        await player.press("g")
        assert re.search(r"1[56] Mar 2001", player.text)
        for name in [column.heading for column in COLUMNS.values()][:-1]:
            assert re.search(f"{name}[▾▴]", player.text)
            await player.press("O")
        await player.press("!")
        assert "Date▴" in player.text and "Why lost" in player.text


async def test_the_keys_that_turn_choose_the_kind_of_game(saved):
    async with playing(Setup(OPTIONS), autosave=saved) as player:
        await player.press("g", ">")
        assert f"‹ {OPTIONS.description} ›" in player.text
        await player.press("<")
        assert "‹ All kinds ›" in player.text


async def test_a_narrow_list_with_no_game_offers_no_buttons_for_one(saved):
    async with playing(Setup(OPTIONS), (60, 20), autosave=saved) as player:
        await player.press("g")
        assert "Retry" in player.words
        await player.press("@", "@")
        assert "No game fits" in player.words and "Retry" not in player.words


@pytest.fixture
def named(path):
    """Games 1 and 2 are imported, from players whose names begin alike, and 3 is from 2001."""
    for game, end in ((1, "Blanche"), (2, "Noire")):
        name = f"Élodie Louise de la Grande Tour {end}"
        tamper(path, "UPDATE games SET imported = 1, own = 0, player = ? WHERE id = ?", name, game)
    tamper(path, "UPDATE games SET finished_at = '2001-03-15T12:00:00.000+00:00' WHERE id = 3")


@pytest.mark.parametrize(
    ("search", "games"),
    [
        ("éLODIE", [2, 1]),
        ("élodie noire won", [2]),
        ("lost", [4]),
        ("march 2001", [3]),
        ("2001-03", [3]),
        (f"{OPTIONS.grid} wo", [2, 1, 3]),
        ("expert", []),
        ("%", []),
        ("o'neil", []),
    ],
)
def test_each_word_of_a_search_fits_the_player_kind_date_or_result(named, listing, search, games):
    assert listing.order(Query(search=search)).games == games


@pytest.mark.parametrize("few", [2000, 2])
async def test_a_search_is_typed_ahead_and_escape_ends_it_before_it_leaves(named, saved, monkeypatch, few):
    monkeypatch.setattr(game_list, "FEW_GAMES", few)
    async with playing(Setup(OPTIONS), autosave=saved) as player:
        await player.press("i", "tab", "/", *"noire", "enter")
        await player.until(lambda: times(player) == ["3"])
        await player.press("escape")
        await player.until("7 games")
        await player.press("/", *"zzz")
        await player.until("No game fits")
        await player.press("escape")
        await player.until("7 games")


async def test_every_heading_sorts_and_two_players_look_different(named, saved):
    async with playing(Setup(OPTIONS), (160, 30), autosave=saved) as player:
        await player.press("g")
        assert "Blanche" in player.text and "Noire" in player.text and "Cleared" not in player.text
        y = next(at for at, line in enumerate(player.text.split("\n")) if "Date▾" in line)
        for column in reversed(COLUMNS.values()):
            line = player.text.split("\n")[y]
            at = line.index(column.heading), y
            await player.send(*(mouse_event(kind, *at, 1) for kind in (events.MouseDown, events.MouseUp)))
            assert re.search(f"{column.heading}[▾▴]", player.text)


@pytest.mark.parametrize("width", [6, 14, 24])
def test_no_two_names_are_cut_alike(width):
    names = ["Ann", *(f"{'long ' * 5}{middle}{' name' * 5}" for middle in "ab"), "long " * 5 + "end"]
    short = short_names(names, width)
    assert short["Ann"] == "Ann" and len(set(short.values())) == 4 and max(map(len, short.values())) <= width


@pytest.mark.parametrize("width", [80, 160])
async def test_a_loss_has_the_same_words_in_its_row_at_every_width(saved, width):
    async with playing(Setup(OPTIONS), (width, 24), autosave=saved) as player:
        await player.press("g")
        await player.until(lambda: re.search("x lost .* opened a proven mine", player.text))


async def test_the_wheel_and_the_bar_scroll_the_list_and_take_the_cursor_along(path, saved):
    with closing(sit(path)) as open_games:
        for _ in range(30):
            lose(open_games)
    async with playing(Setup(OPTIONS), autosave=saved) as player:
        await player.press("g")
        view = player.app.screen.query_one(GamesView)
        await player.send(mouse_event(events.MouseScrollDown, 9, 9))
        await player.until(lambda: view.scroll_y and f" {view.scroll_offset.y + 1} of 35" in player.text)
        x, y = view.vertical_scrollbar.region.offset
        for kind, at in ((events.MouseDown, y + 3), (events.MouseMove, y + 13), (events.MouseUp, y + 13)):
            await player.send(mouse_event(kind, x, at, 1))
        await player.until("5.000 s")


async def test_tabs_and_the_button_for_training_take_clicks(saved):
    async with playing(Setup(OPTIONS), autosave=saved) as player:
        await player.press("g")
        progress = player.app.screen
        await player.click_text("Records")
        await player.until("Ranked games")
        await player.click_text("Training")
        await player.until(lambda: player.app.screen is not progress)


async def test_the_search_field_names_no_key_once_the_filter_has_taken_it(home, saved):
    (home / "config.toml").write_text('[progress_keys]\nfilter = "/"')
    preferences = Preferences.load(home / "config.toml")
    async with playing(Setup(OPTIONS), autosave=saved, preferences=preferences) as player:
        await player.press("g")
        await player.until("Search player")
        assert "no key" not in player.words


def test_a_config_may_keep_the_slash_for_the_filter_and_take_its_new_key(home):
    (home / "config.toml").write_text('[progress_keys]\nfilter = "/"\nsort = "%"')
    keymap = Preferences.load(home / "config.toml").keymap("progress_keys")
    assert (keymap.action_for("/"), keymap.action_for("%")) == ("filter", "sort")
