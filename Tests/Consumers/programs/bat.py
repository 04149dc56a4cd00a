"""The tmtheme export in bat: five languages, a diff, and every decoration."""

from programs import _shop
from tour import Case, ProofError, Tour

DEBIAN: list[str] = ["git"]
CONDA: list[str] = ["bat=0.26.1"]


def tours(case: Case) -> list[Tour]:
    _shop.install_syntax_theme(case)
    if case.id not in case.run(["bat", "--list-themes"]).splitlines():
        raise ProofError("bat did not load the theme")
    _shop.change(_shop.create(case))
    case.write("shop/change.diff", _shop.git(case, "diff", "--unified=0"))
    options = ["--paging=never", "--style=full", "--italic-text=always", "--highlight-line=1:5"]
    files = [f"shop/{name}" for name in [*_shop.FILES, "change.diff"]]
    steps = "expect-exit 0\nsnapshot files\n"
    return [Tour("files", ["bat", *options, *files], steps, {"BAT_THEME": case.id}, "100x100")]
