"""Vim: code, search, selection, completion, diff mode, folds, splits, help and messages."""

from pathlib import Path

from tour import Case, Tour
from vim_tour import check_groups, tours_of

DEBIAN: list[str] = ["vim"]


def tours(case: Case) -> list[Tour]:
    export = case.export("vim", f".vim/colors/{case.id}.vim", both_modes=True)
    runtime = case.run(["vim", "--clean", "-es", "+put =$VIMRUNTIME", "+print", "+quit!"])
    check_groups(export, Path(runtime.strip()))
    return tours_of(["vim", "-i", "NONE", "--noplugin"], case)
