"""Merges the X resources as a Debian session does, and asks xterm and urxvt for their colours.

A terminal draws pixels, which the audit cannot read, so there are no tours.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from programs._terminals import REPORTER, check_colors, expected_colors
from tour import Case, ProofError, Tour

DEBIAN: list[str] = [
    "cpp",
    "imagemagick",
    "rxvt-unicode",
    "x11-xserver-utils",
    "xfonts-base",
    "xterm",
    "xvfb",
]
IS_SLOW: bool = True

# uxterm is xterm with another resource class, and so with other defaults.
TERMINALS: list[list[str]] = [["xterm"], ["xterm", "-class", "UXTerm"], ["urxvt"]]
# urxvt answers only OSC 4. This draws a reversed row, and saves a pixel of it and one from below.
PIXELS: str = r"""
printf '\033[7m%20s\033[m\n' ''
for _ in $(seq 50); do
  set -- $(import -window "$WINDOWID" -depth 8 -format '%[hex:p{9,6}] %[hex:p{99,99}]' info:)
  [ "$1" != "$2" ] && break
  sleep 0.1
done
printf '{"10": "#%.6s", "11": "#%.6s"}' "$1" "$2" > colors.json
"""


@contextmanager
def x_server() -> Iterator[dict[str, str]]:
    """Starts a server on a free display, and gives the environment for its clients."""
    # Without -noreset, the server forgets the resources when xrdb disconnects.
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            display = server.stdout.readline().decode().strip()
            if not display:
                raise ProofError("Xvfb did not start")
            yield {"DISPLAY": f":{display}"}
        finally:
            server.terminate()


def reported(
    case: Case, terminal: list[str], queries: list[str], display: dict[str, str]
) -> dict[str, str]:
    report = case.write("colors.json", "{}")
    drawn: dict[str, str] = {}
    if terminal == ["urxvt"]:
        case.run([*terminal, "+sb", "-e", "sh", "-c", PIXELS], display)
        drawn = json.loads(report.read_text().lower())
    asked = [query for query in queries if query not in drawn]
    case.run([*terminal, "-e", sys.executable, str(REPORTER), str(report), *asked], display)
    return drawn | json.loads(report.read_text())


def tours(case: Case) -> list[Tour]:
    export = case.export("xresources", ".Xresources")
    colors = expected_colors(case)
    with x_server() as display:
        # The system's resources turn on xterm's colour defaults, which the export must outrank.
        for file in [*sorted(Path("/etc/X11/Xresources").iterdir()), export]:
            case.run(["xrdb", "-merge", str(file)], display)
        for terminal in TERMINALS:
            shown = reported(case, terminal, list(colors), display)
            check_colors(" ".join(terminal), shown, colors)
    return []
