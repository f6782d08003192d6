"""What is said and marked on a puzzle: the question, the hint, and the verdict with its proof."""

from ...engine.errors import MinesweeperError
from ...engine.grid import Cell
from ...training.tasks import Explanation, explain
from ..board.scene import Face, FaceKind, PositionScene
from ..old.coach.hint_display import before_the_answer, where_to_look
from ..old.coach.proofs import Proofs
from ..old.pens import ACCENT, BAD, GOOD, MUTED, TEXT
from ..old.screen.base import BoardScreen
from ..old.widgets.message import Message
from ..old.widgets.text import Span
from ..screens.subject import Subject
from .panels import seconds
from .question import Question


def prompt(question: Question) -> str:
    return "Open the best guess." if question.is_guess else "Open a cell that must be safe."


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
        return PositionScene(question.shown, faces, explanation.odds if explanation else None, lit=lit)

    def asking(self, question: Question, asked_above: bool) -> Message:
        """`asked_above` if the question itself is over the board already."""
        key = self._screen.keymap.key
        if question.hinted:
            return before_the_answer(self._hint(question), key("hint"))
        rule = "Any cell that you can prove safe is right. A lucky guess is a miss."
        if question.is_guess:
            rule = "No cell is certain. Which one wins most often?"
        elif question.puzzle.lit:
            rule = "Look where the board is not faded. A lucky guess is a miss."
        asks = () if asked_above else (Span(prompt(question), TEXT.bold), Span(" "))
        onward = f"{key('flag')} puts a flag, as a note. {key('hint')} gives a hint, which counts as a miss."
        return Message((*asks, Span(rule)), MUTED, onward=onward)

    def verdict(self, question: Question, usual_ms: int | None) -> Message:
        answer, explanation = question.answer, self._explanation
        assert answer is not None
        banner, pen, aside = "Miss", BAD, seconds(answer.ms)
        if answer.right:
            banner, pen = "Right", GOOD
            aside += f"; usually {usual_ms / 1000:.1f}" if usual_ms and question.puzzle.turn is None else ""
        elif question.chosen is None or question.chosen in question.puzzle.answers:
            banner, pen, aside = "Right, with a hint" if question.chosen else "The answer", ACCENT, "a miss"
        text = explanation.text if explanation else self._trouble
        if question.is_guess and explanation and question.chosen != explanation.cell:
            text += f" The best guess is {self._screen.look.guess_cell}."
        if (proof := self.proofs.proof) and question.chosen == proof.finding.cell:
            named = question.puzzle.topic.pattern in (None, proof.finding.pattern)
            text = "" if named else f"You found another way, by {proof.finding.pattern.phrase}."
        return (self.proofs.message(text, banner, pen) or Message(text, pen, banner))._replace(aside=aside)

    def _hint(self, question: Question) -> str:
        if question.is_guess:
            return "These are the odds. Of two cells as safe, the better tells you more."
        if not (proof := self.proofs.proof):
            return self._trouble or "Thinking."
        return where_to_look(len(proof.clues), proof.uses_total)

    def _hint_faces(self, question: Question) -> dict[Cell, Face]:
        clues = self.proofs.proof.clues if self.proofs.proof else ()
        return {cell: Face(FaceKind.CLUE, int(question.shown.at(cell))) for cell in clues}

    def _answer_faces(self, question: Question) -> dict[Cell, Face]:
        explanation, chosen, answers = self._explanation, question.chosen, question.puzzle.answers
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
        self.proofs.show_for(None if explanation.odds else explanation.cell)
        self._screen.view.reveal(explanation.cell)

    def _failed(self, error: MinesweeperError) -> None:
        self._trouble = str(error)
