"""A round whose puzzles are patches. It says what a try must achieve, and how it went."""

from abc import abstractmethod

from textual.content import Content

from .kinds.rounds import Round
from .patch_question import PatchQuestion


class PatchRound(Round):
    WAY = "Best way"
    """What the patch's own moves are called."""

    @abstractmethod
    def task(self, question: PatchQuestion) -> tuple[str, str]:
        """What is asked, and a word of advice. `{safe}` or `{front}` stands for the patch's mark."""

    @abstractmethod
    def gauge(self, question: PatchQuestion) -> Content:
        """How the try stands, for the status line."""

    @abstractmethod
    def verdict(self, question: PatchQuestion) -> tuple[bool, str]:
        """Whether a try that cleared the patch without a guess is right, and how it went."""

    @abstractmethod
    def way_in_words(self, question: PatchQuestion) -> Content:
        """What is said while the patch's own moves are shown."""
