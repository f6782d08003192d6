"""The lessons: a tiny board, and one sentence at a time."""

from collections.abc import Callable
from functools import partial

from textual import events

from ...engine.board import Board, Status
from ...engine.grid import Cell, Grid
from ...engine.moves import Kind, Move, open_or_chord, targets, toggle_flag, why_no_chord
from ...formats.decoding import printable
from ...play.autosave import Autosave
from ...training.lessons.course import Course
from ...training.lessons.judge import Objection
from ...training.lessons.parts import Goal
from ...training.lessons.syllabus import LESSONS
from ..actions import LESSON_ACTIONS, TRAINING_BORROWS, Group, Keymap, ScreenKeymap
from ..board.scene import Face, Scene
from ..look.look import Look
from ..old.coach.hints import Hints
from ..old.coach.proofs import Proofs
from ..old.pens import ACCENT, BAD, FAINT, GOOD, MUTED, TEXT, Pen
from ..old.screen.arrangement import Needs
from ..old.screen.base import BoardScreen
from ..old.screen.buttons import Buttons
from ..old.screen.moving import Moving
from ..old.widgets import bars
from ..old.widgets.drawn_screen import LEFT_BUTTON
from ..old.widgets.message import Message
from ..old.widgets.parts import ChipState, chip
from ..old.widgets.text import Line, Span, centred, first_fitting
from ..preferences import Preferences
from .lesson_words import controls, marks, spoken

_FOOTER = ("move", "open", "flag", "hint", "next_lesson", "previous_lesson", "settings", "help", "back")
_ANSWERS = {
    "safe": "Open {safe} with {open}.",
    "mine": "Flag {mine} with {flag}.",
    "guess": "Open {guess} with {open}.",
}
_SEND_OFF = "Now for a real game, on an easy board that never needs a guess."


class LessonScreen(BoardScreen):
    NEEDS = Needs(narrowest_panel=34, panel_height=17)

    def __init__(
        self,
        autosave: Autosave,
        preferences: Preferences,
        game_keys: Keymap,
        look: Look,
        play: Callable[[], None],
    ) -> None:
        """`play` starts the game that the lessons end in."""
        super().__init__(ScreenKeymap(game_keys, LESSON_ACTIONS, borrowed=TRAINING_BORROWS), look)
        self.course = Course(autosave)
        self._autosave = autosave
        self._preferences = preferences
        self._start_game = play
        self._buttons = Buttons(preferences)
        self._hints = Hints(self.course, self)
        self._proofs = Proofs(self.course, self)
        self._objection: Objection | None = None
        self.features = [Moving(self.course)]

    @property
    def shown(self) -> Board:
        return self.course.board

    @property
    def cursor(self) -> Cell | None:
        """None while there is only something to read, or it could be taken for a lit cell."""
        return self.course.cursor if self.course.awaits_move else None

    @property
    def grid(self) -> Grid:
        return self.shown.grid

    def carry_out(self, action: str) -> None:
        if self.keymap.actions[action].group is Group.MOVE:
            self._objection = None
        super().carry_out(action)

    def action_open(self) -> None:
        self._play(open_or_chord(self.course.board, self.course.cursor))

    def action_flag(self) -> None:
        if self.course.awaits_move:
            self._play(toggle_flag(self.course.board, self.course.cursor))
        else:
            self.tell(self._teaching()._replace(banner="Nothing to flag yet"))

    def _read_on(self) -> None:
        if self.course.at_end:
            self._start_game()
        else:
            self.course.read_on()

    def action_hint(self) -> None:
        if self._proofs.view and not self._proofs.view.finished:
            self._proofs.step(1)
            return
        self._objection = None
        if not self.course.awaits_move:
            self.tell(self._teaching()._replace(banner="Nothing to solve yet"))
        elif cell := self._marked_cell():
            self.course.go_to(cell)
            self.tell(self._teaching()._replace(banner="The cursor is on it now"))
        else:
            if not self._hints.asked:
                self._hints.ask()  # Its first answer, that there is a safe move, is no news in a lesson.
            self._hints.ask()

    def action_next_lesson(self) -> None:
        self._turn_to(self.course.index + 1)

    def action_previous_lesson(self) -> None:
        self._turn_to(self.course.index if self.course.at_end else self.course.index - 1)

    def action_back(self) -> None:
        if self._objection or self._hints.asked:
            self._put_away()
        else:
            super().action_back()

    def point(self, event: events.MouseEvent) -> None:
        cell = self.cell_under(event)
        if cell and isinstance(event, events.MouseDown):
            self.course.go_to(cell)
        elif self._clicks_on_text(event) and not self.course.awaits_move:
            self._read_on()
        move = self._buttons.take(event, cell, self.course.board)
        if move and cell and (self.course.awaits_move or move.kind in (Kind.REVEAL, Kind.CHORD)):
            self._play(move)

    def _clicks_on_text(self, event: events.MouseEvent) -> bool:
        pressed = isinstance(event, events.MouseDown) and event.button == LEFT_BUTTON
        return pressed and any(
            each.area.contains_point(event.screen_offset) for each in (self.panel, self.message)
        )

    def update(self) -> None:
        self._hints.update()
        self._proofs.show_for(self._objection.proven if self._objection else None)
        if not self.is_active:
            self._buttons.let_go()
        elif notice := self._autosave.take_notice():
            self.tell(Message(printable(notice), BAD))

    def draw(self) -> None:
        course, width = self.course, self.app.size.width
        self.place_board()
        frame = BAD if self._objection else GOOD if course.solved and not course.board.hit else FAINT
        self.view.show(self.look, Scene(course.board, overlay=self._faces()), self.cursor, frame=frame)
        place = "" if course.at_end else f"{course.index + 1} of {len(LESSONS)}"
        self.show_bars(
            bars.header(width, "Lessons", place, "", bars.counters(course.board.mines_left)), _FOOTER
        )
        self.status.show(self.look, self._contents(width))
        self.show_message(self._message(), "Your first game" if course.at_end else course.lesson.title)

    def _play(self, move: Move) -> None:
        """While there is only something to read, the key or click that opens goes on instead."""
        if not self.course.awaits_move:
            self._read_on()
            return
        self._put_away()
        if move.kind is Kind.SAFE_MARK:  # A right click may be set to go through it, but it is not taught.
            move = move._replace(kind=Kind.UNMARK)
        board = self.course.board
        on_open_cell = move.cell is not None and move.cell in board.opened
        if refusal := why_no_chord(board, move):
            self.tell(self._teaching()._replace(onward=self._said(refusal, ACCENT)))
        elif on_open_cell and not targets(board, move):
            self.tell(self._teaching()._replace(banner="That cell is open already"))
        self._objection = self.course.play(move)

    def _turn_to(self, index: int) -> None:
        self._put_away()
        self.course.turn_to(index)

    def _put_away(self) -> None:
        self._objection = None
        self._hints.dismiss()

    def _marked_cell(self) -> Cell | None:
        """Where the step's own move is made, if it shows one: on the number, for a chord."""
        step, board = self.course.step, self.course.board
        if "{chord}" in step.text and step.lit:
            return step.lit[0]
        cells = step.mines if step.goal is Goal.FLAG_MARKED else step.safe + step.guess
        return next(filter(board.can_open, cells), None)

    def _faces(self) -> dict[Cell, Face]:
        course = self.course
        if course.at_end:
            return {}
        shown = self._proofs.overlay() or self._hints.overlay() or marks(course.step, course.board)
        return shown | self._buttons.overlay(course.board) if course.awaits_move else shown

    def _said(self, text: str, pen: Pen = TEXT) -> tuple[Span, ...]:
        named = controls(self.keymap, bool(self._preferences["mouse.left_click_chords"]))
        return spoken(text, self.look, named, pen)

    def _message(self) -> Message:
        if self._objection:
            text, banner = self._objection.text, "Taken back"
            message = self._proofs.message(text, banner, BAD, "hint") or Message(text, BAD, banner)
            return message._replace(onward=message.onward or (chip("Try again", click=self._put_away),))
        if news := self._hints.news():
            hint = self._hints.hint
            if hint and not news.onward:
                return news._replace(onward=self._said(_ANSWERS[hint.verdict], MUTED))
            return news
        return self._teaching()

    def _teaching(self) -> Message:
        course = self.course
        if course.awaits_move:
            return Message(self._said(course.step.text), onward=self._said("Stuck? Use {hint}.", MUTED))
        text, banner, label = course.step.text, "", "Next"
        if course.at_end:
            text, label = _SEND_OFF, "Play"
        elif course.solved and course.board.status is Status.LOST:
            banner = "Bad luck"
        elif course.solved:
            banner = "Lesson done" if course.on_last_exercise else "Right"
        # The button is part of the text, since what comes after that is left out on a small screen.
        gap = Span(" " if self.arrangement.message else "\n\n")
        button = chip(f"{label} ›", ChipState.FOCUSED, self._read_on)
        body = (*self._said(text), gap, button, *self._said(" {next}", MUTED))
        return Message(body, GOOD if course.solved else ACCENT, banner)

    def _contents(self, width: int) -> Line:
        """A tab for each lesson, and one for the game."""
        course, tick = self.course, self.look.glyphs["sure_safe"]
        current = len(LESSONS) if course.at_end else course.index
        done = [lesson.name in course.finished for lesson in LESSONS]

        def tabs(label: Callable[[int], str], last: str) -> Line:
            labels = [*map(label, range(len(LESSONS))), last]
            pens = [*(GOOD if is_done else MUTED for is_done in done), MUTED]
            return [
                Span(text, ACCENT.banner if at == current else pen, partial(self._turn_to, at))
                for at, (text, pen) in enumerate(zip(labels, pens, strict=True))
            ]

        roomy = tabs(lambda at: f" {at + 1}{tick if done[at] else ''} ", " Game ")
        return centred(first_fitting(width, roomy, tabs(lambda at: f"{at + 1} ", "Game")), width)
