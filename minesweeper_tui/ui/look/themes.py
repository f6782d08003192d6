"""The colour themes, each for 24-bit colour and for the palette of 256.

Text and digits have a contrast of at least 4.5 to 1 on their ground, and digits that have receded 3 to 1.
"""

from typing import NamedTuple


class Colours(NamedTuple):
    """Pairs are for the two squares of the chequer pattern."""

    background: str
    panel: str
    chip: str
    faint: str
    """Frames, and the empty part of a meter."""
    text: str
    muted: str
    accent: str
    good: str
    bad: str
    info: str
    ink: str
    """Text on any of the six above."""
    covered: tuple[str, str]
    speck: str
    """The dot on a covered cell."""
    opened: tuple[str, str]
    flagged: str
    flag: str
    mined: str
    cursor: str
    cursor_ink: str
    digits: tuple[str, ...]
    """The colours of the numbers 1 to 8."""
    done_digits: tuple[str, ...]
    risks: tuple[str, ...] = ("#ffffaf", "#ffd787", "#ffaf5f", "#ff875f", "#ff5f5f")
    """From low to high, each darker than the last. All are among the 256, so that none is rounded."""
    tints: tuple[str, ...] = ("#af87ff", "#5fd7d7", "#ff87d7", "#ffaf87", "#87afff", "#d7d787")
    """The colours of the lettered sets of a proof."""


def _colours(words: str) -> tuple[str, ...]:
    return tuple(f"#{word}" for word in words.split())


_DARK = Colours(
    background="#12151c",
    panel="#1d212d",
    chip="#2c3349",
    faint="#3b4360",
    text="#e6e9f2",
    muted="#9aa4bd",
    accent="#ffd166",
    good="#6fdd8b",
    bad="#ff7b7b",
    info="#6cb6ff",
    ink="#12151c",
    covered=("#525f88", "#49557b"),
    speck="#6976a0",
    opened=("#1b1f2a", "#1f2431"),
    flagged="#333c58",
    flag="#ffd0c4",
    mined="#8c3b55",
    cursor="#ffd166",
    cursor_ink="#12151c",
    digits=_colours("6cb6ff 74dd8a ff8585 cfa6ff ffb454 5fdede f2f4fa aab2c5"),
    done_digits=_colours("4a77a6 4a8a5c a55e63 856ea8 96723f 418a8e 858894 6f7688"),
)
_LIGHT = Colours(
    background="#f5f3ee",
    panel="#e9e5dc",
    chip="#d5d0c3",
    faint="#b9b4a7",
    text="#1f2430",
    muted="#565d6e",
    accent="#6b2fb3",
    good="#14692e",
    bad="#b3202a",
    info="#1558c9",
    ink="#ffffff",
    covered=("#93a9cf", "#a1b5d8"),
    speck="#7890ba",
    opened=("#ffffff", "#faf8f3"),
    flagged="#d3ddee",
    flag="#6e1020",
    mined="#f0a39a",
    cursor="#ffc233",
    cursor_ink="#1f2430",
    digits=_colours("1558c9 17742f c4202b 6b2fb3 8f4a00 006e78 1f2430 5d6473"),
    done_digits=_colours("6a8fcf 609a6f cf7277 9f7fc9 b0854f 4f979d 858890 888d98"),
)
_CLASSIC = _LIGHT._replace(
    background="#c0c0c0",
    panel="#dcdcdc",
    chip="#f4f4f4",
    faint="#808080",
    text="#000000",
    muted="#444444",
    accent="#000080",
    good="#004a00",
    bad="#990000",
    info="#0000c0",
    covered=("#8e8e8e", "#999999"),
    speck="#747474",
    opened=("#dedede", "#d6d6d6"),
    flagged="#b4b4b4",
    flag="#600000",
    mined="#d98080",
    cursor="#ffff00",
    cursor_ink="#000000",
    digits=_colours("0000ff 006400 b80000 000080 800000 006060 000000 555555"),
    done_digits=_colours("6666d8 4f824f b35c5c 6868a4 9c6464 4a8080 747474 747474"),
)
# Blue against orange, and steps of lightness: no red is ever set against a green.
_COLORBLIND = _DARK._replace(
    accent="#f0e442",
    good="#6cc4ff",
    bad="#ffa033",
    info="#a9a4ff",
    covered=("#5f6672", "#545a66"),
    speck="#7a818d",
    flagged="#383d48",
    flag="#ffffff",
    mined="#8f4a00",
    cursor="#f0e442",
    digits=_colours("56b4e9 f0e442 f5822a ffffff dd8fbd 3fd6b0 a9a4ff a5a5a5"),
    done_digits=_colours("3f7b9e 8a8538 a66230 8c8e94 966784 348976 726fab 757578"),
)
THEMES = {"dark": _DARK, "light": _LIGHT, "classic": _CLASSIC, "colorblind": _COLORBLIND}
DEFAULT_THEME = "dark"

# Rounding turns tinted darks and pastels to grey, so these are picked from the palette itself.
_DARK_256 = Colours(
    background="#121212",
    panel="#262626",
    chip="#3a3a3a",
    faint="#5f5f87",
    text="#eeeeee",
    muted="#afafd7",
    accent="#ffd75f",
    good="#5fd787",
    bad="#ff8787",
    info="#5fafff",
    ink="#121212",
    covered=("#5f5faf", "#5f5f87"),
    speck="#8787af",
    opened=("#1c1c1c", "#262626"),
    flagged="#444444",
    flag="#ffd7d7",
    mined="#af005f",
    cursor="#ffd75f",
    cursor_ink="#121212",
    digits=_colours("5fafff 5fd787 ff8787 d7afff ffaf5f 5fd7d7 eeeeee b2b2b2"),
    done_digits=_colours("5f87af 5f875f af5f5f 875faf af875f 5f8787 8a8a8a 767676"),
)
_LIGHT_256 = Colours(
    background="#eeeeee",
    panel="#e4e4e4",
    chip="#c6c6c6",
    faint="#a8a8a8",
    text="#262626",
    muted="#585858",
    accent="#5f00af",
    good="#005f00",
    bad="#af0000",
    info="#0000d7",
    ink="#ffffff",
    covered=("#87afd7", "#afafd7"),
    speck="#5f87af",
    opened=("#ffffff", "#ffffff"),
    flagged="#d7d7ff",
    flag="#5f0000",
    mined="#ffafaf",
    cursor="#ffd700",
    cursor_ink="#262626",
    digits=_colours("005fd7 008700 d70000 8700af 875f00 005f87 262626 626262"),
    done_digits=_colours("5f87d7 5f875f d75f5f af5fd7 af875f 5f8787 8a8a8a 8a8a8a"),
)
THEMES_256 = {
    "dark": _DARK_256,
    "light": _LIGHT_256,
    "classic": _LIGHT_256._replace(
        background="#c6c6c6",
        panel="#dadada",
        chip="#eeeeee",
        faint="#808080",
        text="#000000",
        muted="#444444",
        accent="#000087",
        bad="#870000",
        covered=("#8a8a8a", "#949494"),
        speck="#6c6c6c",
        opened=("#e4e4e4", "#dadada"),
        flagged="#b2b2b2",
        mined="#d78787",
        cursor="#ffff00",
        cursor_ink="#000000",
        digits=_colours("0000ff 005f00 af0000 000087 870000 005f5f 000000 585858"),
        done_digits=_colours("5f5fd7 5f5f5f af5f5f 5f5f87 875f5f 5f5f5f 767676 767676"),
    ),
    "colorblind": _DARK_256._replace(
        faint="#585858",
        muted="#b2b2b2",
        accent="#ffff5f",
        good="#5fd7ff",
        bad="#ffaf00",
        info="#afafff",
        covered=("#6c6c6c", "#626262"),
        speck="#8a8a8a",
        flag="#ffffff",
        mined="#875f00",
        cursor="#ffff5f",
        digits=_colours("5fafff ffff5f ff8700 ffffff d787af 5fd7af afafff a8a8a8"),
        done_digits=_colours("5f87af 87875f af5f00 949494 af5f87 5f8787 8787af 767676"),
    ),
}
