"""A hint as the values of its JSON."""

from ...solver.hint import Hint
from ...solver.proofs.proof import ProofStep


def hint_facts(hint: Hint | None) -> dict[str, object] | None:
    if hint is None:
        return None
    proof = hint.proof
    return {
        "verdict": hint.verdict,
        "cell": hint.cell,
        "clues": hint.clues,
        "flags": hint.flags,
        "uses_total": hint.uses_total,
        "text": hint.text,
        "level": proof.finding.level if proof else None,
        "pattern": proof.finding.pattern if proof else None,
        "steps": [_step_facts(step) for step in proof.steps] if proof else [],
    }


def _step_facts(step: ProofStep) -> dict[str, object]:
    return {
        "text": step.text,
        "clues": step.clues,
        "cells": step.cells,
        "mines": step.mines,
        "supposing": [{"cell": cell, "mine": is_mine} for cell, is_mine in step.supposing],
        "sets": dict(step.groups),
    }
