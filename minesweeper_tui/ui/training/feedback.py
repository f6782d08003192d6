"""What is said and marked on a puzzle: the question, the hint, and the verdict with its proof."""

from dataclasses import replace

from ...engine.errors import MinesweeperError
from ...engine.grid import Cell
from ...engine.position import COVERED
from ...play.clock import format_average, format_time
from ...training.puzzles.fifties import is_true_fifty
from ...training.tasks import Explanation, explain
from ..board.scene import Face, FaceKind, PositionScene
from ..coach.hint_display import before_the_answer, where_to_look
from ..coach.proofs import Proofs
from ..look.tones import ACCENT, BAD, GOOD, TEXT
from ..screens.board_screen import BoardScreen
from ..screens.subject import Subject
from ..widgets.note import Note
from ..widgets.text import toned
from .lesson_words import filled_in
from .question import Question

_PAIR = Face(FaceKind.LETTER, letter="a")


class Feedback:
    def __init__(self, subject: Subject, screen: BoardScreen) -> None:
        self.proofs = Proofs(subject, screen)
        self._screen = screen
        self._job = screen.jobs.new()
        self._explanation: Explanation | None = None
        self._trouble = ""

    def clear(self) -> None:
        self._job.cancel()
        self._explanation, self._trouble = None, ""
        self.proofs.show_for(None)

    def explain(self, question: Question) -> None:
        self.clear()
        self._job.start(explain, question.puzzle, question.chosen, done=self._explained, failed=self._failed)

    def scene(self, question: Question) -> PositionScene:
        explanation, lit = self._explanation, frozenset(question.puzzle.lit)
        faces = self._answer_faces(question) if question.answer else self._hint_faces(question)
        faces = {cell: _PAIR for cell in question.puzzle.pair if question.shown.at(cell) == COVERED} | faces
        return PositionScene(question.shown, faces, explanation.odds if explanation else None, lit=lit)

    def asking(self, question: Question) -> Note:
        key = self._screen.keymap.key
        if question.hinted:
            return before_the_answer(self._hint(question), key("hint"))
        rule = "Any cell that you can prove safe is right. A lucky guess is a miss."
        if question.is_guess:
            rule = "No cell is certain. Which one wins most often?"
        elif question.puzzle.lit:
            rule = "Look where the board is not faded. A lucky guess is a miss."
        asks = "Open the best guess." if question.is_guess else "Open a cell that must be safe."
        if question.puzzle.pair:
            asks = "Is this a true 50/50?"
            rule = "If so, open either {a}. If not, choose the cell whose number could settle it."
        gap = self._screen.arrangement.paragraph_break
        onward = f"{key('flag')} puts a flag, as a note. {key('hint')} gives a hint, which counts as a miss."
        return Note(
            toned(asks, TEXT, bold=True) + gap + filled_in(rule, self._screen.look, {}), onward=onward
        )

    def verdict(self, question: Question, usual_ms: int | None) -> Note:
        answer, explanation = question.answer, self._explanation
        assert answer is not None
        banner, tone, aside = "Miss", BAD, format_time(answer.ms)
        if answer.right:
            banner, tone = "Right", GOOD
            if usual_ms and question.puzzle.turn is None:
                aside += f"; usually {format_average(usual_ms)}"
        elif question.chosen is None or question.chosen in question.puzzle.answers:
            banner, tone, aside = "Right, with a hint" if question.chosen else "The answer", ACCENT, "a miss"
        text = explanation.text if explanation else self._trouble
        if question.puzzle.pair and explanation:
            return Note(filled_in(text, self._screen.look, {}), tone, banner, aside=aside)
        if question.is_guess and explanation and question.chosen != explanation.cell:
            text += f" The best guess is {self._screen.look.guess_cell}."
        if (proof := self.proofs.proof) and question.chosen == proof.finding.cell:
            named = question.puzzle.topic.pattern in (None, proof.finding.pattern)
            text = "" if named else f"You found another way, by {proof.finding.pattern.phrase}."
        return replace(self.proofs.note(text, banner, tone) or Note(text, tone, banner), aside=aside)

    def _hint(self, question: Question) -> str:
        if question.is_guess:
            return "Each cell shows its chance of a mine. Of two as safe, the better tells you more."
        if question.puzzle.pair:
            return "Look at each cell that touches just one of the two. Must it be a mine?"
        if not (proof := self.proofs.proof):
            return str(self._trouble or self.proofs.trouble or "Thinking.")
        return where_to_look(len(proof.clues), proof.uses_total)

    def _hint_faces(self, question: Question) -> dict[Cell, Face]:
        clues = self.proofs.proof.clues if self.proofs.proof else ()
        return {cell: Face(FaceKind.CLUE, int(question.shown.at(cell))) for cell in clues}

    def _answer_faces(self, question: Question) -> dict[Cell, Face]:
        explanation, chosen, answers = self._explanation, question.chosen, question.puzzle.answers
        if question.puzzle.pair:
            gaps = () if is_true_fifty(question.puzzle) else answers
            mines = dict.fromkeys(explanation.mines if explanation else (), Face(FaceKind.SURE_MINE))
            return mines | dict.fromkeys(gaps, Face(FaceKind.GUESS))
        kind = FaceKind.GUESS if question.is_guess else FaceKind.SURE_SAFE
        faces: dict[Cell, Face] = {}
        if cell := explanation.cell if explanation else chosen if chosen in answers else None:
            faces[cell] = Face(kind)
        faces |= self.proofs.overlay()
        if chosen and chosen not in answers:  # It keeps its letter in the proof.
            kind = FaceKind.HIT if explanation and explanation.chose_a_mine else FaceKind.WRONG_CHOICE
            faces[chosen] = Face(kind, letter=faces[chosen].letter if chosen in faces else "")
        return faces

    def _explained(self, explanation: Explanation) -> None:
        self._explanation = explanation
        self.proofs.show_for(None if explanation.odds or explanation.mines else explanation.cell)
        self._screen.view.reveal(explanation.cell)

    def _failed(self, error: MinesweeperError) -> None:
        self._trouble = str(error)
