"""Pieces of styled text. They are `Content`, which is never read as markup."""

from textual.content import Content
from textual.style import Style

from ..look.tones import ACCENT, FAINT, INFO, MUTED, Tone


def toned(text: str, tone: Tone, bold: bool = False) -> Content:
    return Content.styled(text, f"bold {tone}" if bold else tone)


def badge(text: str, tone: Tone = ACCENT) -> Content:
    """On a ground of that tone. It is reversed, so that it stands out without colour too."""
    return Content.styled(f" {text} ", badge_style(tone))


def badge_style(tone: Tone) -> str:
    return f"bold reverse {tone} on $ink"


def chip(text: str) -> Content:
    """A button within a sentence; see `link`."""
    return Content.assemble(("▐", "$surface"), (text, "$foreground on $surface"), ("▌", "$surface"))


def link(text: Content, action: str) -> Content:
    """It lights up under the pointer, and a click carries out that action of the page."""
    return on_click(text, f"screen.perform('{action}')")


def on_click(text: Content, textual_action: str) -> Content:
    return text.stylize(Style.from_meta({"@click": textual_action}))


def key_hint(key: str, label: str, action: str | None) -> Content:
    hint = Content.assemble((key, f"bold {ACCENT}"), (f" {label}", MUTED))
    return link(hint, action) if action else hint


def meter(share: float, width: int, tone: Tone = INFO) -> Content:
    filled = meter_length(share, width)
    return Content.assemble(("━" * filled, tone), ("─" * (width - filled), FAINT))


def meter_length(share: float, width: int) -> int:
    """Anything above nothing shows, and only the whole fills it."""
    return width if share >= 1 else max(min(max(int(share * width), share > 0), width - 1), 0)


def spread(left: Content, right: Content, width: int) -> Content:
    """One part at each end of a line. The left gives way."""
    return left.truncate(max(width - right.cell_length, 0), pad=True) + right


def first_fitting(width: int, *choices: Content) -> Content:
    return next((each for each in choices if each.cell_length <= width), choices[-1])


def lines_in(text: Content, width: int) -> int:
    """How many lines the text takes when it is wrapped to that width."""
    if text.cell_length <= width and "\n" not in text.plain:
        return 1
    return max(len(text.wrap(max(width, 1))), 1)
