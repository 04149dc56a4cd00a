"""Neovim: Vim's screens, with tree-sitter, diagnostics and a floating window."""

from pathlib import Path

from tour import Case, Tour
from vim_tour import check_groups, check_one_mode, tours_of

CONDA: list[str] = ["nvim=0.12.2"]


def tours(case: Case) -> list[Tour]:
    export = case.export("neovim", f".config/nvim/colors/{case.id}.lua", both_modes=True)
    script = case.write("runtime.lua", "io.write(vim.env.VIMRUNTIME)")
    check_groups(export, Path(case.run(["nvim", "-l", str(script)])))
    # Without this variable, Neovim warns when a busy terminal takes over 0.1 s to answer a query.
    editor = ["env", "NVIM_TEST=1", "nvim", "-i", "NONE", "--noplugin"]
    check_one_mode(editor, case, "neovim", ".config/nvim/colors/single.lua")
    return tours_of(editor, case)
