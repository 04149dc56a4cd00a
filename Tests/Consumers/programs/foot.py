"""foot: checks the file, then runs on a Wayland display with no screen and reports its colours.

A terminal draws pixels, so there is no screen to audit.
"""

import json
import os
import re
import shutil
from pathlib import Path

from programs._terminals import expected_colors
from tour import Case, ProofError, Tour

DEBIAN: list[str] = ["foot", "cage", "xwayland", "fonts-dejavu-core", "python3"]

ASK_COLORS: Path = Path(__file__).resolve().parents[1] / "samples/ask_colors.py"


def tours(case: Case) -> list[Tour]:
    if case.is_control:
        return []
    theme = case.export("foot", f".config/foot/themes/{case.id}.ini")
    version = [int(part) for part in re.findall(r"\d+", case.run(["foot", "--version"]))]
    if version < [1, 26]:
        # Do as the file's opening comment says.
        theme.write_text(re.sub(r"\[main\]\n.*\n.*\n", "[colors]\n", theme.read_text()))
    case.write(".config/foot/foot.ini", f"include={theme}\n")
    case.run(["foot", "--check-config"])

    display = {"XDG_RUNTIME_DIR": str(case.home), "WLR_BACKENDS": "headless"}
    script = case.write("ask_colors.py", ASK_COLORS.read_text())
    cage = ["timeout", "60", "cage", "--", "foot", "/usr/bin/python3", str(script), "colors.json"]
    if os.geteuid() == 0:
        # cage must be run by an ordinary user.
        shutil.chown(case.home, "nobody")
        cage = ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups", *cage]
    case.run(cage, display | {"WLR_RENDERER": "pixman"})
    shown = json.loads((case.home / "colors.json").read_text())
    if shown != (expected := expected_colors(case)):
        raise ProofError(f"foot shows {shown}, not {expected}")
    return []
