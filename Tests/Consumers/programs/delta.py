"""The delta export, with its tmtheme: diffs, moved lines, commits, blame, grep and a conflict."""

import plistlib

from programs import _shop
from tour import Case, ProofError, Tour

DEBIAN: list[str] = ["git"]
CONDA: list[str] = ["git-delta=0.19.2", "bat=0.26.1"]

# git starts delta itself, because delta recognises grep and blame by its parent process.
SETTINGS: str = """
[core]
pager = delta --paging=never
[merge]
conflictStyle = diff3
"""

SCRIPT: str = """
set -e
cd shop
git -c delta.line-numbers=true diff --color-moved=zebra
git -c delta.side-by-side=true diff --color-moved=dimmed-zebra --unified=0
git show --stat --patch --decorate
git blame cart.ts
git grep --line-number --context=1 total
git -c delta.grep-output-type=ripgrep grep --line-number --show-function round
git merge --quiet feature/shipping >/dev/null || git diff cart.ts
"""


def tours(case: Case) -> list[Tour]:
    name = plistlib.loads(_shop.install_syntax_theme(case).read_bytes())["name"]
    export = case.export("delta", "theme.gitconfig")
    case.write(".gitconfig", f"[include]\npath = {export}{SETTINGS}")
    if f"= {name}\n" not in case.run(["delta", "--show-config"]):
        raise ProofError("delta did not load the syntax theme")
    _shop.change(_shop.create(case))
    return [Tour("git", ["sh", "-c", SCRIPT], "expect-exit 0\nsnapshot git\n", size="120x150")]
