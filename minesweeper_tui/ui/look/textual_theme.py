"""Our colours as a Textual theme, from which the style sheets and every stock widget take theirs."""

from textual.theme import Theme

from .look import Look


def textual_theme(look: Look) -> Theme:
    def css(colour: str) -> str:
        return colour if look.themed else f"ansi_{colour}"

    colours = look.colours
    background, panel, chip, faint = map(
        css, (colours.background, colours.panel, colours.chip, colours.faint)
    )
    text, muted, accent, ink = map(css, (colours.text, colours.muted, colours.accent, colours.ink))
    # What is chosen or selected is reversed rather than given a ground, so that it shows without colour too.
    variables = {
        "muted": muted,
        "faint": faint,
        "ink": ink,
        "panel": panel,
        "surface": chip,
        "text": text,
        "text-muted": muted,
        "ansi-background": background,
        "ansi-foreground": text,
        "border": accent,
        "border-blurred": faint,
        "block-cursor-foreground": accent,
        "block-cursor-background": ink,
        "block-cursor-text-style": "bold reverse",
        "block-cursor-blurred-foreground": muted,
        "block-cursor-blurred-background": ink,
        "block-cursor-blurred-text-style": "reverse",
        "block-hover-background": chip,
        "input-cursor-foreground": accent,
        "input-cursor-background": ink,
        "input-cursor-text-style": "reverse",
        "link-color-hover": ink,
        "link-background-hover": accent,
        "link-style-hover": "not reverse",
        "scrollbar": faint,
        "scrollbar-hover": muted,
        "scrollbar-active": accent,
        "scrollbar-background": panel,
        "scrollbar-background-hover": panel,
        "scrollbar-background-active": panel,
    }
    return Theme(
        name=f"minesweeper-{look.theme}",
        primary=css(colours.info),
        secondary=muted,
        warning=accent,
        error=css(colours.bad),
        success=css(colours.good),
        accent=accent,
        foreground=text,
        background=background,
        surface=chip,
        panel=panel,
        dark=look.is_dark,
        ansi=not look.themed,
        variables=variables,
    )
