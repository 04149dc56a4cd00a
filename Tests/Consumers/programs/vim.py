"""Vim: code, search, selection, completion, diff mode, folds, splits, help and messages."""

from pathlib import Path

from tour import Case, Tour
from vim_tour import check_groups, check_one_mode, tours_of

DEBIAN: list[str] = ["vim"]


def tours(case: Case) -> list[Tour]:
    export = case.export("vim", f".vim/colors/{case.id}.vim", both_modes=True)
    runtime = case.run(["vim", "--clean", "-es", "+put =$VIMRUNTIME", "+print", "+quit!"])
    check_groups(export, Path(runtime.strip()))
    editor = ["vim", "-i", "NONE", "--noplugin"]
    check_one_mode(editor, case, "vim", ".vim/colors/single.vim")
    return tours_of(editor, case)
