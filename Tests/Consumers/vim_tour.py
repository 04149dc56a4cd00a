"""The tour that Vim and Neovim share. Its screens are in samples/editor/tour.vim."""

import re
import shutil
from pathlib import Path

from tour import Case, ProofError, Tour

SAMPLES: Path = Path(__file__).resolve().parent / "samples" / "editor"
STEPS: str = """\
wait MAX_RETRIES
keys 1
snapshot search
keys 2
wait VISUAL LINE
snapshot selection
keys 3
wait stdio.h
snapshot completion
keys 4
wait Giving up
snapshot diff
keys 5
wait help-writing
snapshot workspace
keys 6
wait Press ENTER
snapshot messages
"""
# User1 to User9 are for a person's own status line. Nvim… groups link to the syntax groups.
UNSTYLED: re.Pattern[str] = re.compile(r"user\d.*|nvim.*")


def check_groups(export: Path, runtime: Path) -> None:
    """Fails if the editor's help has a highlight group that the export does not name."""
    tags = (runtime / "doc" / "tags").read_text()
    documented = set(re.findall(r"^hl-([\w.]+)\t", tags.lower(), re.MULTILINE))
    if not documented:
        raise ProofError(f"{runtime} has no help on highlight groups")
    missing = documented - set(re.findall(r"\w+", export.read_text().lower()))
    if names := sorted(name for name in missing if not UNSTYLED.fullmatch(name)):
        raise ProofError(f"the export lacks {', '.join(names)}")


def check_one_mode(editor: list[str], case: Case, to: str, path: str) -> None:
    """Fails unless a file with one mode sets `background`, and stays when that is changed."""
    name = case.export(to, path).stem
    record = "call writefile([&background, get(g:, 'colors_name', '')], 'state', 'a')"
    change = f"set background={other_mode(case)}"
    commands = [change, f"colorscheme {name}", record, change, record, "quit"]
    case.run([*editor, "-es", "-N", "-S", str(case.write("one-mode.vim", "\n".join(commands)))])
    state = (case.home / "state").read_text().split()
    if state != [case.appearance, name, other_mode(case), name]:
        raise ProofError(f"a file with one mode left {state}")


def other_mode(case: Case) -> str:
    return "dark" if case.appearance == "light" else "light"


def tours_of(editor: list[str], case: Case) -> list[Tour]:
    """Tours with and without 24-bit colour, which reach the mode by changing `background`."""
    shutil.copytree(SAMPLES, case.home, dirs_exist_ok=True)
    tours = []
    for name, option in [("24-bit", "termguicolors"), ("256", "notermguicolors")]:
        settings = (
            f"source tour.vim\nset {option} background={other_mode(case)}\ncolorscheme {case.id}\n"
            f"set background={case.appearance}\n"
        )
        vimrc = case.write(f"{name}.vim", settings)
        tours.append(Tour(name, [*editor, "-u", str(vimrc), "deploy.c"], STEPS, size="120x36"))
    return tours
