"""WezTerm is in neither Debian nor conda-forge, so it is not run.

The file is parsed as TOML, and each pair of colours that it names is printed and audited.
"""

import tomllib

from programs._terminals import check_colors, expected_colors
from tour import Case, Tour

HIGHLIGHTS: list[str] = [
    "copy_mode_active_highlight",
    "copy_mode_inactive_highlight",
    "quick_select_label",
    "quick_select_match",
]
TABS: list[str] = ["active_tab", "inactive_tab", "inactive_tab_hover", "new_tab", "new_tab_hover"]


def painted(text: str, foreground: str, background: str) -> str:
    front, back = (";".join(map(str, bytes.fromhex(c[1:]))) for c in (foreground, background))
    return f"\x1b[38;2;{front};48;2;{back}m {text} \x1b[m\n"


def tours(case: Case) -> list[Tour]:
    theme = case.export("wezterm", f".config/wezterm/colors/{case.id}.toml")
    colors = tomllib.loads(theme.read_text())["colors"]
    written = [colors["foreground"], colors["background"], *colors["ansi"], *colors["brights"]]
    expected = expected_colors(case)
    check_colors("the file", dict(zip(expected, written, strict=True)), expected)

    lines = [painted(n, colors[f"{n}_fg"], colors[f"{n}_bg"]) for n in ["cursor", "selection"]]
    for name in HIGHLIGHTS:
        lines.append(painted(name, colors[f"{name}_fg"]["Color"], colors[f"{name}_bg"]["Color"]))
    for name in TABS:
        tab = colors["tab_bar"][name]
        lines.append(painted(name, tab["fg_color"], tab["bg_color"]))
    pairs = case.write("pairs.ansi", "".join(lines))
    return [Tour("pairs", ["cat", str(pairs)], "expect-exit 0\n")]
