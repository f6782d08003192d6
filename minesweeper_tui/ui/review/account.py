"""A game's extra clicks added up by kind. For a win, they make up the whole gap to the fewest."""

from collections import Counter
from collections.abc import Sequence

from textual.content import Content

from ...engine.words import plural
from ...play.summary import describe_fewest
from ...review.clicks.extra import Extra
from ...review.clicks.fewest import Fewest
from ..look.tones import ACCENT, GOOD, INFO, MUTED, TEXT
from ..widgets.panel import Figure
from ..widgets.text import first_fitting, toned

_SEEN, _FLAGS, _HINDSIGHT = "Could be seen", "With flags", "Hindsight"


def is_fault(extra: Extra) -> bool:
    """Hindsight is none, and nor is playing without flags."""
    return extra.visible and not extra.needs_flags


def kind_of(extra: Extra) -> str:
    return extra.kind.label if is_fault(extra) else _FLAGS if extra.visible else _HINDSIGHT


class Account:
    def __init__(self, extras: Sequence[Extra], clicks: int, fewest: Fewest | None) -> None:
        """Without `fewest` there is no hindsight, and nothing to add up to."""
        self._clicks = clicks
        self._fewest = describe_fewest(fewest, clicks) if fewest else ""
        self._proven = bool(fewest and fewest.proven)
        self._by_kind = Counter[str]()
        for extra in extras:
            self._by_kind[kind_of(extra)] += extra.clicks
        self._others = [
            (name, count) for name in (_FLAGS, _HINDSIGHT) if (count := self._by_kind.pop(name, 0))
        ]
        self._seen = self._by_kind.total()

    def rows(self, lines: int) -> list[Figure]:
        """A sum to read downwards. Where lines are short, the kinds that could be seen are one."""
        first = [Figure("Fewest clicks", self._fewest, GOOD)] if self._fewest else []
        last = [Figure(name, f"+{count:,}", INFO) for name, count in self._others]
        last.append(Figure("Your clicks", f"{self._clicks:,}"))
        seen = self._by_kind.most_common()
        if not seen or len(first) + len(seen) + len(last) > lines:
            seen = [(_SEEN, self._seen)]
        return [*first, *(Figure(name, f"+{count:,}", ACCENT) for name, count in seen), *last]

    def line(self, width: int) -> Content:
        total = toned(plural(self._clicks, "click"), TEXT, bold=True)
        parts = [
            _term(f"{self._seen:,}", _SEEN),
            *(_term(f"{count:,}", name) for name, count in self._others),
        ]
        if not self._fewest:
            return first_fitting(width, total + ": " + Content(", ").join(parts), total)
        fewest = _term(self._fewest, "fewest" if self._proven else "needed")
        return first_fitting(
            width, total + " = " + Content(" + ").join([fewest, *parts]), total + ", " + fewest
        )

    @property
    def sentence(self) -> str:
        clicks, others = plural(self._clicks, "click"), dict(self._others)
        if self._fewest and not (self._seen or others):
            return f"{clicks}: the fewest {'possible' if self._proven else 'found'}."
        lead = f"{clicks}; the fewest is {self._fewest}." if self._fewest else f"{clicks}."
        if self._seen:
            return f"{lead} A saving of {self._seen:,} could be seen."
        if _FLAGS in others:
            return f"{lead} Flags would have saved {others[_FLAGS]:,}."
        return f"{lead} No saving was in plain sight."


def _term(count: str, name: str) -> Content:
    return toned(count, TEXT, bold=True) + toned(f" {name.lower()}", MUTED)
