"""btop: its boxes, the fading process list, a process's details, the menu, options and help."""

from tour import Case, Tour

CONDA: list[str] = ["btop=1.4.5"]

# One sample and no clock, so that the screen settles.
SETTINGS: str = """
update_ms = 86400000
clock_format = ""
show_uptime = False
"""

STEPS: str = """
wait Pid:
keys down
snapshot boxes
keys enter
wait Status:
snapshot details
keys m
snapshot menu
keys enter
wait Color theme
snapshot options
keys esc esc h
wait Description
snapshot help
"""


def tours(case: Case) -> list[Tour]:
    case.export("btop", f".config/btop/themes/{case.id}.theme")
    case.write(".config/btop/btop.conf", f'color_theme = "{case.id}"{SETTINGS}')
    return [Tour("main", ["btop"], STEPS, size="120x36")]
