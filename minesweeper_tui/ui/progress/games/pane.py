"""The Games page: a search and filters, the list, and the chosen game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Input

from ....engine.words import plural
from ....formats.decoding import printable
from ....play.race import RaceError
from ....store.games import GameError
from ....store.listing import OriginFilter, Query, ResultFilter, Sort
from ....store.scores import Damaged, Entry
from ...dialogs.confirm import Confirm
from ...look.tones import BAD, MUTED
from ...stepping import cycled
from ...widgets.action_button import KeyButton
from ...widgets.label import LiveLabel
from ...widgets.note import Note
from ...widgets.text import first_fitting, toned
from ..controls import chooser
from ..pane import Host, Pane
from .columns import COLUMNS, details, headings
from .game_list import Fold, GameList
from .view import GamesView

if TYPE_CHECKING:
    from ..screen import ProgressScreen


_ON_A_GAME = ("review", "retry", "delete", "race")
"""Each has a button and a place in the footer."""
_OUTCOMES = {
    ResultFilter.ANY: "All",
    ResultFilter.UNFINISHED: "Unfinished",
    ResultFilter.WON: "Won",
    ResultFilter.LOST: "Lost",
}
_ORIGINS = {OriginFilter.ANY: "Anyone's", OriginFilter.OWN: "Own", OriginFilter.IMPORTED: "Imported"}
_LONGEST_SEARCH = 100
_EMPTY = (
    "Every game that you play will appear here, with its time and why it was lost, to review, retry or "
    "continue.\n\nPlayed elsewhere? Bring in replays or a backup here, or run:\nminesweeper-tui import PATH"
)


class Headings(LiveLabel):
    class Clicked(Message):
        def __init__(self, sort: Sort) -> None:
            super().__init__()
            self.sort = sort

    def action_sort_by(self, name: str) -> None:
        self.post_message(self.Clicked(Sort[name]))


class GamesPane(Pane):
    BINDINGS = [Binding("escape", "end_search(True)"), Binding("down,up,tab", "end_search(False)")]
    """For the search field. Elsewhere the page's keys come first."""

    def __init__(self, page: ProgressScreen, host: Host) -> None:
        super().__init__(page, host)
        self._reload_all, self._complain = page.reload, page.complain
        self._games = GameList(host.open_games, page.jobs)
        self._view, self._headings = GamesView(self._games), Headings()
        hint = f"{page.keymap.all_keys('search')} Search player, kind, date, result".lstrip()
        self._search = Input(placeholder=hint, max_length=_LONGEST_SEARCH, compact=True)
        self._buttons = {
            action: KeyButton("", action, page.keymap) for action in ("filter", "origin", "sort")
        } | {
            "import": KeyButton("Import", "import", page.keymap),
            "delete_imported": KeyButton("Delete imported", "delete_imported", page.keymap),
        }
        self._count, self._details = LiveLabel(id="count"), LiveLabel(id="details", classes="framed")
        self._on_a_game = HorizontalGroup(
            *(
                KeyButton(page.keymap.actions[name].label or name.title(), name, page.keymap)
                for name in _ON_A_GAME
            ),
            id="on-a-game",
        )
        tools = HorizontalGroup(self._search, *self._buttons.values(), self._count, id="tools")
        self._listing = Vertical(tools, self._headings, self._view, self._details, self._on_a_game)
        self.notice.display = False

    def compose(self) -> ComposeResult:
        yield from (self.notice, self._listing)

    @property
    def _query(self) -> Query:
        return self._games.query

    @property
    def _is_empty(self) -> bool:
        return not (self._games or self._games.sorting or self._query != Query())

    @property
    def rows_a_page(self) -> int:
        return max(self._view.size.height, 1)

    def footer(self) -> tuple[str, ...]:
        return ("choose", *_ON_A_GAME, "search", "next_choice") if self._games else ("import",)

    def choosers(self, width: int) -> Content:
        kind, kinds = self._query.kind, self._games.survey.kinds
        if not (kind or kinds):
            return Content()
        titles = kinds.get(kind, kind) if kind else "All kinds", "One kind" if kind else "All"
        return first_fitting(width, *(chooser(each, "previous_choice", "next_choice") for each in titles))

    def news(self) -> Note | None:
        if self._games.problem:
            return Note(printable(self._games.problem), BAD)
        return Note("Games are not being saved.", BAD) if self.host.open_games.autosave.failing else None

    def read(self) -> None:
        self._games.reload()

    def draw(self) -> None:
        self.show_only(self.notice if self._is_empty else self._listing)
        if self._is_empty:
            self.notice.show("No games yet", Content(_EMPTY), invites=True)
            return
        games, query, buttons = self._games, self._query, self._buttons
        buttons["filter"].show(_OUTCOMES[query.outcome], query.outcome is not ResultFilter.ANY)
        buttons["origin"].show(_ORIGINS[query.origin], query.origin is not OriginFilter.ANY)
        buttons["sort"].show(COLUMNS[query.sort].heading.strip(), query.sort is not Sort.DATE)
        buttons["origin"].set_class(not games.survey.imported and query.origin is OriginFilter.ANY, "-unused")
        buttons["delete_imported"].set_class(not games.survey.imported, "-unused")
        self._on_a_game.set_class(not games, "-unused")
        self._count.show(toned("looking" if games.sorting else plural(games.count, "game"), MUTED))
        self._headings.show(headings(self._view.columns, query))
        self._view.follow()
        self._details.show(details(games.chosen, games.facts))
        place = f"{games.cursor + 1:,} of {len(games):,}" if games and not games.sorting else ""
        self._details.border_title = Content(place)
        self._details.border_subtitle = Content(COLUMNS[query.sort].meaning)

    def move(self, rows: int) -> None:
        self._games.move_to(self._games.cursor + rows)

    def go_back(self) -> bool:
        """Esc ends a search, and filters that leave no game, before it leaves the screen."""
        query = replace(self._query, search="") if self._games or self._games.sorting else Query()
        if query == self._query:
            return False
        self._search.clear()
        self._games.ask(query)
        return True

    def on_games_view_changed(self) -> None:
        self.page.sync()

    def on_games_view_opened(self) -> None:
        self.page.perform("choose")

    def on_headings_clicked(self, event: Headings.Clicked) -> None:
        self._sort_by(event.sort)
        self.page.sync()

    def on_input_changed(self) -> None:
        if (search := self._search.value.strip()) != self._query.search:
            self._games.ask(replace(self._query, search=search))
            self.page.sync()

    def on_input_submitted(self) -> None:
        self.action_end_search(False)

    def action_search(self) -> None:
        if not self._is_empty:
            self.page.set_focus(self._search)

    def action_end_search(self, clear: bool) -> None:
        self.page.set_focus(None)
        if clear:
            self.go_back()
            self.page.sync()

    def action_next_choice(self) -> None:
        self._turn_kind(1)

    def action_previous_choice(self) -> None:
        self._turn_kind(-1)

    action_left, action_right = action_previous_choice, action_next_choice

    def action_filter(self) -> None:
        self._games.ask(replace(self._query, outcome=cycled(list(ResultFilter), self._query.outcome)))

    def action_origin(self) -> None:
        self._games.ask(replace(self._query, origin=cycled(list(OriginFilter), self._query.origin)))

    def action_sort(self) -> None:
        sorts = [each for each in COLUMNS if each is not Sort.PLAYER or self._games.survey.players]
        self._sort_by(cycled(sorts, self._query.sort))

    def action_reverse(self) -> None:
        self._sort_by(self._query.sort)

    def action_choose(self) -> None:
        """A game that is over is reviewed; any other is played on."""
        row = self._games.chosen
        if isinstance(row, Fold):
            self._games.toggle_fold()
        elif isinstance(row, Entry) and row.over:
            self.host.review(row.id)
        elif row:
            self.host.play(row.id)

    def action_review(self) -> None:
        if isinstance(row := self._games.chosen, Entry | Damaged):
            self.host.review(row.id)

    def action_retry(self) -> None:
        if isinstance(row := self._games.chosen, Entry | Damaged):
            self.host.retry(row.id)

    def action_race(self) -> None:
        if isinstance(row := self._games.chosen, Entry | Damaged):
            try:
                self.host.race(row.id)
            except RaceError as error:
                self._complain(error)

    def action_delete(self) -> None:
        if isinstance(row := self._games.chosen, Entry | Damaged):
            game = row.id

            def delete() -> None:
                self.host.open_games.delete(game)
                self._games.forget(game)

            self._confirm(f"Delete game {game} for good? It will no longer count in your scores.", delete)

    def action_delete_imported(self) -> None:
        if count := self._games.survey.imported:
            question = f"Delete {plural(count, 'imported game')} for good? Your own games and the files stay."
            self._confirm(question, self.host.open_games.delete_imported)
        else:
            self._complain("There are no imported games.")

    def _sort_by(self, sort: Sort) -> None:
        reverse = sort is self._query.sort and not self._query.reverse
        self._games.ask(replace(self._query, sort=sort, reverse=reverse))

    def _turn_kind(self, step: int) -> None:
        kind = cycled([None, *self._games.survey.kinds], self._query.kind, step)
        self._games.ask(replace(self._query, kind=kind))

    def _confirm(self, question: str, delete: Callable[[], object]) -> None:
        def answered(yes: bool | None) -> None:
            if not yes:
                return
            try:
                delete()
            except GameError as error:
                self._complain(error)
            self._reload_all()
            self.page.sync()

        self.app.push_screen(Confirm("Delete", question, "Delete"), answered)
