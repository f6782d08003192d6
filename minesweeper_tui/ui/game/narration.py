"""What the note says when nothing more pressing has been said."""

from dataclasses import replace

from ...deal.options import Luck
from ...engine.board import Status
from ...play.attempt import Attempt
from ...play.clock import format_time
from ...play.luck_text import describe_ruling
from ..look.look import Look
from ..look.tones import ACCENT, BAD, GOOD, MUTED
from ..widgets.note import Note
from .ending import Ending
from .state import GameState

REMINDER = Note(
    "A number counts the mines around it. Once it has all its flags, open it to clear the rest.", MUTED
)
"""For a newcomer's sidebar, when there is nothing else to say."""


def narrate(state: GameState, ending: Ending) -> Note:
    attempt, board, key = state.attempt, state.board, state.keymap.key
    if state.paused:
        return Note(
            f"Your game is waiting, covered. Press {key('pause')} or click to play on.", banner="Paused"
        )
    ghost = attempt.setup.ghost
    if board.status is Status.WON and ghost:
        from .race_text import result

        return result(attempt, ghost, _onward(state, review="shows the gap", race="is a rematch"))
    if board.status is Status.WON:
        time = format_time(attempt.clock.elapsed_ms)
        onward = _onward(state, menu="picks a game", review="reviews", race="races this game")
        if ending.trivial:
            onward = _onward(state, menu="picks a game")
        ruling = f" {describe_ruling(attempt)}".rstrip()
        if not ending.new_best:
            return Note(f"Cleared in {time}.{_no_record(attempt, ending)}{ruling}", GOOD, "You won", onward)
        gain = "the first on this kind of board"
        if ending.best_before is not None:
            gain = f"{format_time(ending.best_before - attempt.clock.elapsed_ms)} faster"
        return Note(f"{time}, {gain}.{ruling}", ACCENT, "★ You won: new best!", onward)
    if board.status is Status.LOST:
        onward = _onward(state, review="reviews", undo="takes it back", retry="retries this board")
        if ending.trivial:
            onward = _onward(state, menu="picks a game")
        elif ending.missed:
            onward = _onward(state, train="drills this position", review="reviews", undo="takes it back")
        cause = describe_ruling(attempt) or _cause(attempt, ending, state.screen.look)
        if ghost:
            from .race_text import after_loss

            cause = f"{cause} {after_loss(attempt, ghost)}"
            onward = _onward(state, review="shows the gap", race="is a rematch")
        if proved := ending.proofs.note(cause, "You lost", BAD, step_action="hint"):
            return replace(proved, onward=f"{_onward(state)} {proved.onward}" if proved.onward else onward)
        return Note(cause, BAD, "You lost", onward)
    if ghost and attempt.awaits_start:
        back = f"{key('undo')} goes back to your last game." if state.open_games.can_bring_back else ""
        return Note(invitation(state), banner="Race", onward=back)
    can_go_back = state.open_games.can_bring_back and not attempt.awaits_start
    if not board.safe_cells:
        rule = all_mines_rule(state)
        return Note(f"{rule} {key('undo')} brings your last game back." if can_go_back else rule)
    if can_go_back:
        fresh = "New game." if attempt.setup.layout is None else "This board, from the start."
        return Note(f"{fresh} Press {key('undo')} to go back to the one you were playing.")
    if board.status is Status.READY:
        return Note(invitation(state), MUTED)
    return Note("")


def all_mines_rule(state: GameState) -> str:
    return f"Every cell is a mine. Flag them all with {state.keymap.key('flag')} to win."


def _no_record(attempt: Attempt, ending: Ending) -> str:
    if not attempt.ranked:
        return " Practice sets no record."
    if attempt.first_ending and attempt.first_ending.by_first_click:
        return " A win by one click sets no record."
    return "" if ending.best_before is None else f" Your best is {format_time(ending.best_before)}."


def _onward(state: GameState, **choices: str) -> str:
    keymap = state.keymap
    again = "Enter" if keymap.action_for("enter") == "open" else keymap.key("again")
    return (
        "; ".join([f"{again} plays again", *(f"{keymap.key(name)} {what}" for name, what in choices.items())])
        + "."
    )


def _cause(attempt: Attempt, ending: Ending, look: Look) -> str:
    from ...review.losses import LossCause

    cause, no_luck = LossCause.of(attempt.board, ending.loss), attempt.luck is Luck.NONE
    if ending.loss:
        from ...review.wording import describe_loss

        proof = ending.proofs.view
        return describe_loss(
            ending.loss,
            cause,
            "" if proof and proof.at_once and not proof.proof.finding.is_mine else look.safe_cell,
            look.guess_cell,
            no_luck,
        )
    if cause is LossCause.WRONG_FLAG:
        return "A wrong flag, highlighted, let your chord open a mine."
    return "The time ran out." if cause is LossCause.TIME_UP else "You opened a mine."


def invitation(state: GameState) -> str:
    attempt, key = state.attempt, state.keymap.key
    if attempt.setup.ghost and attempt.awaits_start:
        from . import race_text

        return race_text.invitation(attempt.setup.ghost)
    if attempt.awaits_start:
        return "The daily board needs no guess. Your first key opens it and starts the clock."
    if not attempt.board.mines:
        return "There are no mines, so you cannot lose. Open any cell."
    if attempt.board.layout:
        return "Start from the marked cell." if attempt.safe_start_cell else "Open any cell to start."
    rules = f" Press {key('help')} for the rules." if state.newcomer else ""
    if not attempt.promises_safe(state.cursor):
        return f"Open any cell to start. Even the first can be a mine.{rules}"
    return f"Open any cell to start. The first is always safe.{rules}" if rules else "Open any cell to start."
