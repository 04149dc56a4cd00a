"""foot: checks the file, then runs on a Wayland display with no screen and reports its colours.

A terminal draws pixels, so there is no screen to audit.
"""

import json
import os
import re
import shutil

from programs._terminals import REPORTER, check_colors, expected_colors
from tour import Case, Tour

DEBIAN: list[str] = ["foot", "cage", "xwayland", "fonts-dejavu-core", "python3"]


def tours(case: Case) -> list[Tour]:
    theme = case.export("foot", f".config/foot/themes/{case.id}.ini")
    version = [int(part) for part in re.findall(r"\d+", case.run(["foot", "--version"]))]
    if version < [1, 26]:
        # Do as the file's opening comment says.
        theme.write_text(re.sub(r"\[main\]\n.*\n.*\n", "[colors]\n", theme.read_text()))
    case.write(".config/foot/foot.ini", f"include=~/.config/foot/themes/{theme.name}\n")
    case.run(["foot", "--check-config"])

    display = {"XDG_RUNTIME_DIR": str(case.home), "WLR_BACKENDS": "headless"}
    colors = expected_colors(case)
    # The checkout may be closed to the user that runs foot.
    script = case.write(REPORTER.name, REPORTER.read_text())
    report = ["/usr/bin/python3", str(script), "colors.json", *colors]
    cage = ["timeout", "60", "cage", "--", "foot", *report]
    if os.geteuid() == 0:
        # cage must be run by an ordinary user.
        shutil.chown(case.home, "nobody")
        cage = ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups", *cage]
    case.run(cage, display | {"WLR_RENDERER": "pixman"})
    check_colors("foot", json.loads((case.home / "colors.json").read_text()), colors)
    return []
