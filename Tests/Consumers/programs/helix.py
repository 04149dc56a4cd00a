"""Helix: code, selections, each mode, splits, menus, an info box, a picker and an error."""

import shutil

from tour import Case, Tour
from vim_tour import SAMPLES

CONDA: list[str] = ["helix=25.07.1"]

SETTINGS: str = """
[editor]
true-color = true
cursorline = true
color-modes = true
bufferline = "always"
rulers = [80]
lsp.enable = false
indent-guides.render = true

[keys.normal]
F1 = "@4Gxxxxxxxxx"
F2 = "@%sattempt<ret>v"
F4 = "@<C-w>w12Go./"

[keys.select]
F3 = ["normal_mode", "keep_primary_selection", ":vsplit notes.md", "goto_word"]
"""
STEPS: str = """\
wait MAX_RETRIES
keys f1 space
wait Open file picker
snapshot selection
keys esc f2
wait 6 sels
snapshot cursors
keys f3
wait NOR   notes.md
snapshot labels
keys esc f4
wait previous.c
snapshot completion
keys ctrl+c esc
type " fdep"
wait 1/
snapshot picker
keys esc
type :th
keys tab
wait Change the editor theme
snapshot command
type " missing"
keys enter
wait Could not load
snapshot error
"""


def tours(case: Case) -> list[Tour]:
    shutil.copytree(SAMPLES, case.home / "project")
    case.export("helix", f".config/helix/themes/{case.id}.toml")
    case.write(".config/helix/config.toml", f'theme = "{case.id}"\n{SETTINGS}')
    command = ["hx", "--working-dir", "project", str(case.home / "project" / "deploy.c")]
    return [Tour("editor", command, STEPS, size="120x36")]
