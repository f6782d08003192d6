"""The Games page: every stored game, to sort, filter, open and delete."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from textual import events
from textual.geometry import Size

from ...engine.words import plural
from ...formats.decoding import printable
from ...store.games import GameError
from ...store.listing import OriginFilter, Query, ResultFilter, Sort
from ...store.scores import Damaged, Entry
from ..dialogs.confirm import Confirm
from ..old.pens import ACCENT, BAD, MUTED, Colour
from ..old.widgets.message import Message
from ..old.widgets.parts import FRAME_HEIGHT, FRAME_WIDTH, ChipState, chip, chooser, frame
from ..old.widgets.text import (
    Block,
    Line,
    Span,
    clicking,
    first_fitting,
    fit,
    flow,
    gap,
    on,
    spread,
    width_of,
    wrap,
)
from .games_list import Fold, GameList
from .games_table import Widths, details, headings, row_line, widths_for
from .screen import ProgressScreen
from .tab import WHEEL, Host, Tab

T = TypeVar("T")

_ROOMY = Size(73, 18)
"""From this size up, the footer has every key and the chosen game has a panel."""
_DETAIL_LINES = 2
_OUTCOMES = {
    ResultFilter.ANY: "All",
    ResultFilter.UNFINISHED: "Unfinished",
    ResultFilter.WON: "Won",
    ResultFilter.LOST: "Lost",
}
_ORIGINS = {OriginFilter.ANY: "Anyone's", OriginFilter.OWN: "Own", OriginFilter.IMPORTED: "Imported"}
_SORTS = {
    Sort.DATE: "Date",
    Sort.TIME: "Time",
    Sort.BBBV: "3BV",
    Sort.RATE: "3BV/s",
    Sort.EFFICIENCY: "Efficiency",
    Sort.CLEARED: "Cleared",
}
_EMPTY = (
    "Every game that you play will appear here, with its time, its 3BV and why it was lost, "
    "to review, retry or continue.\n\nTo bring in replays from another program, or a backup, press {key} "
    "and give a file or a folder, or run: minesweeper-tui import PATH"
)


class GamesTab(Tab):
    def __init__(self, screen: ProgressScreen, host: Host) -> None:
        super().__init__(screen, host)
        self._list = GameList(host.open_games, screen.jobs)
        self._stale = True
        self._reload_all = screen.reload
        self._complain = screen.complain
        self._room = 1

    @property
    def footer(self) -> tuple[str, ...]:
        return ("choose", "review", "retry", "delete", "next_choice") if self._list else ("import",)

    def reload(self) -> None:
        self._stale = True

    def update(self) -> None:
        if self._stale:
            self._stale = False
            self._list.reload()
        width, height = self.screen.app.size
        size = Size(width - 1, height - 2)
        self._room = max(size.height - len(self._above(size)) - len(self._below(size)), 1)
        self._list.bring_into_view(self._room)

    def news(self) -> Message | None:
        return Message(printable(self._list.problem), BAD) if self._list.problem else None

    def take_mouse(self, event: events.MouseEvent) -> bool:
        self._list.scroll(WHEEL.get(type(event), 0))
        return False

    def action_up(self) -> None:
        self._list.move_to(self._list.cursor - 1)

    def action_down(self) -> None:
        self._list.move_to(self._list.cursor + 1)

    def action_top_edge(self) -> None:
        self._list.scroll(-self._room)

    def action_bottom_edge(self) -> None:
        self._list.scroll(self._room)

    def action_left_edge(self) -> None:
        self._list.move_to(0)

    def action_right_edge(self) -> None:
        self._list.move_to(len(self._list))

    def action_left(self) -> None:
        self._turn_kind(-1)

    def action_right(self) -> None:
        self._turn_kind(1)

    action_previous_choice, action_next_choice = action_left, action_right

    def action_filter(self) -> None:
        self._list.ask(replace(self._query, outcome=_after(self._query.outcome, list(ResultFilter))))

    def action_origin(self) -> None:
        self._list.ask(replace(self._query, origin=_after(self._query.origin, list(OriginFilter))))

    def action_sort(self) -> None:
        self._sort_by(_after(self._query.sort, list(Sort)))

    def action_reverse(self) -> None:
        self._sort_by(self._query.sort)

    def action_choose(self) -> None:
        """A game that is over is reviewed; any other is played on."""
        row = self._list.chosen
        if isinstance(row, Fold):
            self._list.toggle_fold()
        elif isinstance(row, Entry) and row.over:
            self.host.review(row.id)
        elif row:
            self.host.play(row.id)

    def action_review(self) -> None:
        if isinstance(row := self._list.chosen, Entry | Damaged):
            self.host.review(row.id)

    def action_retry(self) -> None:
        if isinstance(row := self._list.chosen, Entry | Damaged):
            self.host.retry(row.id)

    def action_delete(self) -> None:
        if isinstance(row := self._list.chosen, Entry | Damaged):
            game = row.id

            def delete() -> None:
                self.host.open_games.delete(game)
                if not self.host.open_games.autosave.failing:
                    self._list.forget(game)

            self._confirm(f"Delete game {game} for good? It will no longer count in your scores.", delete)

    def action_delete_imported(self) -> None:
        if count := self._list.imported:
            question = f"Delete {plural(count, 'imported game')} for good? Your own games and the files stay."
            self._confirm(question, self.host.open_games.delete_imported)
        else:
            self._complain("There are no imported games.")

    def choosers(self, width: int) -> Line:
        kind, kinds = self._query.kind, self._list.kinds
        if not (kind or kinds):
            return ()
        title = kinds.get(kind, kind) if kind else "All kinds"
        return first_fitting(width, *(chooser(each, self._turn_kind, width) for each in (title, "Kind")))

    def lines(self, size: Size) -> Block:
        games = self._list
        if not games and not games.sorting and self._query == Query():
            return self._empty(size.width)
        widths = self._widths(size)
        rows: list[Line] = []
        for at, row in enumerate(games.shown, games.top):
            mark = Span("›" if at == games.cursor else " ", ACCENT.bold)
            line = fit([mark, *row_line(row, games.facts, widths)], size.width)
            rows.append(
                clicking(partial(self._click, at), on(Colour.CHIP, line) if at == games.cursor else line)
            )
        if not rows:
            rows = [[Span("  Sorting." if games.sorting else "  No game fits these filters.", MUTED)]]
        return [*self._above(size), *rows, *[()] * (self._room - len(rows)), *self._below(size)]

    @property
    def _query(self) -> Query:
        return self._list.query

    def _widths(self, size: Size) -> Widths:
        return widths_for(size.width, self._query.sort, players=self._list.imported > 0)

    def _sort_by(self, sort: Sort) -> None:
        reverse = sort is self._query.sort and not self._query.reverse
        self._list.ask(replace(self._query, sort=sort, reverse=reverse))

    def _turn_kind(self, step: int) -> None:
        self._list.ask(replace(self._query, kind=_after(self._query.kind, [None, *self._list.kinds], step)))

    def _click(self, row: int) -> None:
        """The first click on a game chooses it, and the next opens it."""
        again = row == self._list.cursor
        self._list.move_to(row)
        if again or isinstance(self._list.chosen, Fold):
            self.action_choose()

    def _confirm(self, question: str, delete: Callable[[], object]) -> None:
        def answered(yes: bool | None) -> None:
            if not yes:
                return
            try:
                delete()
            except GameError as error:
                self._complain(error)
            self._reload_all()
            self.screen.catch_up()

        self.screen.app.push_screen(Confirm("Delete", question, "Delete"), answered)

    def _button(self, action: str, text: str, chosen: bool = False) -> Line:
        state = ChipState.CHOSEN if chosen else ChipState.PLAIN
        return [chip(f"{self.screen.keymap.key(action)} {text}", state, action)]

    def _warning(self, width: int) -> list[Line]:
        failing = self.host.open_games.autosave.failing
        return _indented(wrap("Games are not being saved.", width - 1, BAD)) if failing else []

    def _above(self, size: Size) -> list[Line]:
        query, games = self._query, self._list
        buttons = [self._button("filter", _OUTCOMES[query.outcome], query.outcome is not ResultFilter.ANY)]
        if games.imported or query.origin is not OriginFilter.ANY:
            buttons.append(
                self._button("origin", _ORIGINS[query.origin], query.origin is not OriginFilter.ANY)
            )
        buttons.append(self._button("sort", _SORTS[query.sort], query.sort is not Sort.DATE))
        buttons.append(self._button("import", "Import"))
        if games.imported and size.width >= _ROOMY.width:
            buttons.append(self._button("delete_imported", "Delete imported"))
        bar = _indented(flow(buttons, size.width - 1))[: max(size.height // 4, 1)]
        count = [Span(" sorting" if games.sorting else f" {plural(games.count, 'game')}", MUTED)]
        if width_of([*bar[-1], *count]) <= size.width:
            bar[-1] = spread(bar[-1], count, size.width)
        if size.height >= _ROOMY.height + FRAME_HEIGHT:
            bar = [(), *bar, ()]
        columns = headings(self._widths(size), query, self._sort_by)
        return [*self._warning(size.width), *bar, columns]

    def _below(self, size: Size) -> list[Line]:
        games, width = self._list, size.width - 1
        if size.width < _ROOMY.width:  # The footer has no room for these.
            buttons = [self._button(name, name.title()) for name in ("review", "retry", "delete")]
            return _indented(flow(buttons, width)) if games and size.height > 8 else []
        row = next(iter(games.shown[games.cursor - games.top :]), None)
        lines = flow(details(row, games.facts), width - FRAME_WIDTH, between=2)
        if size.height < _ROOMY.height:
            return _indented(lines[:1] or [()])
        place = f"{games.cursor + 1:,} of {len(games):,}" if games and not games.sorting else ""
        title = "Instant restarts" if isinstance(row, Fold) else "Chosen game"
        return _indented(frame(title, lines, width, _DETAIL_LINES + FRAME_HEIGHT, note=place))

    def _empty(self, width: int) -> Block:
        text = wrap(_EMPTY.format(key=self.screen.keymap.key("import")), width - 1 - FRAME_WIDTH, MUTED)
        panel = frame("No games yet", [*text, (), self._button("import", "Import")], width - 1)
        return [*(self._warning(width) or [()]), *_indented(panel)]


def _indented(lines: Block) -> list[Line]:
    return [[gap(1), *line] for line in lines]


def _after(value: T, values: Sequence[T], step: int = 1) -> T:
    return values[(values.index(value) + step) % len(values)] if value in values else values[0]


TAB = GamesTab
