"""Textual's widgets, with the theme alone and after `install`, and Rich's renderables."""

import shutil

from programs._toolkits import SAMPLES, awkward
from tour import Case, Tour

PYPI: list[str] = ["textual==8.2.8", "rich==15.0.0"]

WIDGETS: str = """\
wait Ready
snapshot widgets
keys f2
wait With focus
snapshot focus
keys f3
wait With hover
snapshot hover
keys f4
wait has ended
snapshot popups
"""
PALETTE: str = """\
keys ctrl+p
wait Show help
snapshot palette
"""


def tours(case: Case) -> list[Tour]:
    case.export("textual", "theme.py", both_modes=True)
    awkward(case).export("textual", "awkward.py")
    check = "import awkward as a; assert a.LIGHT is a.DARK and '\\\\u{41} $(x)' in a.NAME"
    case.run(["python3", "-W", "error::SyntaxWarning", "-c", check])
    for name in ("textual_gallery.py", "rich_gallery.py"):
        shutil.copy(SAMPLES / name, case.home)
    gallery = ["python3", "textual_gallery.py", case.appearance]
    still = {"TEXTUAL_ANIMATIONS": "none"}
    return [
        Tour("installed", [*gallery, "installed"], WIDGETS + PALETTE, still, size="126x36"),
        Tour("registered", [*gallery, "registered"], WIDGETS, still, size="126x36"),
        Tour(
            "rich",
            ["python3", "rich_gallery.py", case.appearance],
            "wait Done\nsnapshot rich\n",
            size="110x48",
        ),
    ]
