"""The lessons: a tiny board, and one sentence at a time."""

from collections.abc import Callable
from dataclasses import replace

from textual import events
from textual.app import ComposeResult
from textual.content import Content

from ...engine.board import Board, Status
from ...engine.grid import Cell, Grid
from ...engine.moves import Kind, Move, open_or_chord, targets, toggle_flag, why_no_chord
from ...formats.decoding import printable
from ...play.autosave import Autosave
from ...review.clicks.visible import cheapest_way
from ...training.lessons.course import Course
from ...training.lessons.judge import Objection
from ...training.lessons.parts import Goal
from ...training.lessons.syllabus import LESSONS
from ..actions import LESSON_ACTIONS, TRAINING_BORROWS, Group, Keymap, ScreenKeymap
from ..board.scene import Face, Scene
from ..coach.hints import Hints
from ..coach.proofs import Proofs
from ..look.tones import ACCENT, BAD, FAINT, GOOD, MUTED, TEXT, Tone
from ..preferences import Preferences
from ..screens.arrangement import Needs
from ..screens.board_screen import BoardScreen
from ..screens.mouse_buttons import MouseButtons
from ..screens.moving import Moving
from ..widgets.bars import Counters
from ..widgets.note import Note
from ..widgets.panel import Panel
from ..widgets.text import badge, badge_style, chip, first_fitting, link, on_click, toned
from .kinds.lessons import contents
from .lesson_words import controls, filled_in, marks

_FOOTER = ("move", "open", "flag", "hint", "next_lesson", "previous_lesson", "settings", "help", "back")
_ANSWERS = {
    "safe": "Open {safe} with {open}.",
    "mine": "Flag {mine} with {flag}.",
    "guess": "Open {guess} with {open}.",
}
_CONTENTS_FROM = len(LESSONS) + 14
"""The height of a sidebar with room to list the lessons."""
_SEND_OFF = "Now for a real game, on an easy board that never needs a guess."


class LessonScreen(BoardScreen):
    NEEDS = Needs(narrowest_sidebar=34, sidebar_height=_CONTENTS_FROM)

    def __init__(
        self,
        autosave: Autosave,
        preferences: Preferences,
        game_keys: Keymap,
        play: Callable[[], None],
    ) -> None:
        """`play` starts the game that the lessons end in."""
        super().__init__(ScreenKeymap(game_keys, LESSON_ACTIONS, borrowed=TRAINING_BORROWS))
        self.course = Course(autosave)
        self._autosave = autosave
        self._preferences = preferences
        self._start_game = play
        self._buttons = MouseButtons(preferences)
        self._hints = Hints(self.course, self)
        self._proofs = Proofs(self.course, self)
        self._objection: Objection | None = None
        self._contents = Panel("Lessons")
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

    def panels(self) -> ComposeResult:
        yield self._contents

    def carry_out(self, action: str) -> None:
        if (known := self.keymap.actions.get(action)) and known.group is Group.MOVE:
            self._objection = None
        super().carry_out(action)

    def action_open(self) -> None:
        self._play(open_or_chord(self.course.board, self.course.cursor))

    def action_flag(self) -> None:
        if self.course.awaits_move:
            self._play(toggle_flag(self.course.board, self.course.cursor))
        else:
            self.tell(replace(self._teaching(), banner="Nothing to flag yet"))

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
            self.tell(replace(self._teaching(), banner="Nothing to solve yet"))
        elif cell := self._marked_cell():
            self.course.go_to(cell)
            self.tell(replace(self._teaching(), banner="The cursor is on it now"))
        else:
            if not self._hints.asked:
                self._hints.ask()  # Its first answer, that there is a safe move, is no news in a lesson.
            self._hints.ask()

    def action_next_lesson(self) -> None:
        self._turn_to(self.course.index + 1)

    def action_previous_lesson(self) -> None:
        self._turn_to(self.course.index if self.course.at_end else self.course.index - 1)

    def action_turn_to(self, index: int) -> None:
        """A lesson's name or number was clicked."""
        self.tell(None)
        self._turn_to(index)
        self.sync()

    def action_try_again(self) -> None:
        self._dismiss_help()

    def action_back(self) -> None:
        if self._objection or self._hints.asked:
            self._dismiss_help()
        else:
            super().action_back()

    def point(self, event: events.MouseEvent) -> None:
        cell = self.cell_under(event)
        if cell and isinstance(event, events.MouseDown):
            self.course.go_to(cell)
        move = self._buttons.take(event, cell, self.course.board)
        if move and cell and (self.course.awaits_move or move.kind in (Kind.REVEAL, Kind.CHORD)):
            self._play(move)

    def on_click(self, event: events.Click) -> None:
        """Anywhere on the text reads on."""
        on_text = event.widget is not None and event.widget.id in ("note", "side-note")
        if on_text and event.button == 1 and "@click" not in event.style.meta and not self.course.awaits_move:
            self.perform("open")

    def update(self) -> None:
        self._hints.update()
        self._proofs.show_for(self._objection.proven if self._objection else None)
        if not self.is_active:
            self._buttons.let_go()
        elif notice := self._autosave.take_notice():
            self.tell(Note(printable(notice), BAD))

    def draw(self) -> None:
        course, sizes = self.course, self.fit_widgets()
        frame = BAD if self._objection else GOOD if course.solved and not course.board.hit else FAINT
        self.view.show(self.look, Scene(course.board, overlay=self._faces()), self.cursor, frame=frame)
        place = "" if course.at_end else f"{course.index + 1} of {len(LESSONS)}"
        self.header.tell("Lessons", place, counters=Counters(course.board.mines_left))
        self.footer.offer(self.keymap, _FOOTER)
        listed = sizes.sidebar.height >= _CONTENTS_FROM
        self._contents.show(self._lesson_list() if listed else ())
        self.status.show("" if listed else self._lesson_tabs())
        self.show_note(self._what_to_say(), "Your first game" if course.at_end else course.lesson.title)

    def _play(self, move: Move) -> None:
        """While there is only something to read, the key or click that opens goes on instead."""
        if not self.course.awaits_move:
            self._read_on()
            return
        self._dismiss_help()
        if move.kind is Kind.SAFE_MARK:  # A right click may be set to go through it, but it is not taught.
            move = move._replace(kind=Kind.UNMARK)
        board = self.course.board
        on_open_cell = move.cell is not None and move.cell in board.opened
        if self.course.knows_chords and (refusal := why_no_chord(board, move)):
            self.tell(replace(self._teaching(), onward=toned(refusal, ACCENT)))
        elif on_open_cell and not targets(board, move):
            self.tell(replace(self._teaching(), banner="That cell is open already"))
        self._objection = self.course.play(move)

    def _turn_to(self, index: int) -> None:
        self._dismiss_help()
        self.course.turn_to(index)

    def _dismiss_help(self) -> None:
        self._objection = None
        self._hints.dismiss()

    def _marked_cell(self) -> Cell | None:
        """Where the step's own move is made, if it shows one: on the number, for a chord."""
        step, board = self.course.step, self.course.board
        if self.course.exercise.clicks and (way := cheapest_way(board, step.safe)):
            return way[0].cell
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

    def _filled_in(self, text: str, tone: Tone = TEXT) -> Content:
        named = controls(self.keymap, bool(self._preferences["mouse.left_click_chords"]))
        return filled_in(text, self.look, named, tone)

    def _what_to_say(self) -> Note:
        if self._objection:
            text, banner = self._objection.text, "Taken back"
            note = self._proofs.note(text, banner, BAD, "hint") or Note(text, BAD, banner)
            return replace(note, onward=note.onward or link(chip("Try again"), "try_again"))
        if news := self._hints.news():
            hint = self._hints.hint
            if hint and not news.onward:
                return replace(news, onward=self._filled_in(_ANSWERS[hint.verdict], MUTED))
            return news
        return self._teaching()

    def _teaching(self) -> Note:
        course = self.course
        if course.awaits_move:
            return Note(self._filled_in(course.step.text), onward=self._filled_in("Stuck? Use {hint}", MUTED))
        text, banner, label = course.step.text, "", "Next"
        if course.at_end:
            text, label = _SEND_OFF, "Play"
        elif course.solved and course.board.status is Status.LOST:
            banner = "Bad luck"
        elif course.solved:
            banner = (
                "Lesson done" if course.on_last_exercise else "Done" if course.took_extra_clicks else "Right"
            )
        # The button is part of the text, since what comes after that is left out on a small screen.
        gap = self.arrangement.paragraph_break
        button = link(badge(f"{label} ›"), "open")
        body = Content.assemble(self._filled_in(text), gap, button, self._filled_in(" {next}", MUTED))
        return Note(body, GOOD if course.solved else ACCENT, banner)

    @property
    def _current(self) -> int:
        """The game comes after the last lesson."""
        return len(LESSONS) if self.course.at_end else self.course.index

    def _lesson_list(self) -> list[Content]:
        game = (
            toned("›    A real game", ACCENT, bold=True)
            if self.course.at_end
            else Content("     A real game")
        )
        lines = [*contents(self.course.finished, self._current), game]
        return [on_click(line, f"screen.turn_to({at})") for at, line in enumerate(lines)]

    def _lesson_tabs(self) -> Content:
        done = [*(lesson.name in self.course.finished for lesson in LESSONS), False]
        names = [*(str(at + 1) for at in range(len(LESSONS))), "Game"]

        def tab(at: int, roomy: bool) -> Content:
            text = f" {names[at]}{'✓' * done[at]} " if roomy else f"{names[at]} "
            style = badge_style(ACCENT) if at == self._current else GOOD if done[at] else MUTED
            return on_click(Content.styled(text, style), f"screen.turn_to({at})")

        lines = (Content().join(tab(at, roomy) for at in range(len(names))) for roomy in (True, False))
        return first_fitting(self.app.size.width, *lines)
