"""The lazygit export: files, staging, branches, commits, the stash, searching and menus."""

from programs import _shop
from tour import Case, Tour

DEBIAN: list[str] = ["git"]
CONDA: list[str] = ["lazygit=0.62.1"]

SETTINGS: str = """
update: {method: never}
git: {autoFetch: false, autoRefresh: false}
gui: {showRandomTip: false}
disableStartupPopups: true
"""

STEPS: str = """
wait invoice.py
keys down
wait TAX_RATE
snapshot files
keys enter
wait Hunk selection
keys enter
wait Stage
snapshot staging
keys escape 3
wait Open the shop
snapshot branches
keys 4 C
wait copied
snapshot commits
keys down B
wait Marked
snapshot base
keys 5
wait CHF
snapshot stash
keys ?
wait Keybindings
type /pop
wait Filter
snapshot menu
keys escape escape 4
type /Ship
keys enter
wait matches for
snapshot search
"""


def search_baseline(case: Case) -> tuple[str, ...]:
    """lazygit draws a search match in black on cyan or yellow, which no setting changes."""
    get = [case.tintproof, "get", "--theme", str(case.theme)]
    black, *grounds = (
        case.run([*get, f"ansi.{case.appearance}.{index}"]).strip() for index in (0, 3, 6)
    )
    pairs = "".join(f"{black} on {ground}\n" for ground in grounds)
    return ("--baseline", str(case.write("search-matches.txt", pairs)))


def tours(case: Case) -> list[Tour]:
    files = [case.write("settings.yml", SETTINGS), case.export("lazygit", "theme.yml")]
    _shop.change(_shop.create(case))
    case.write("shop/refunds.md", "# Refunds\n")
    case.write("shop/returns.md", "# Returns\n")
    _shop.git(case, "add", "refunds.md")
    environment = {"LG_CONFIG_FILE": ",".join(map(str, files))}
    return [
        Tour(
            "panels",
            ["lazygit", "--path", "shop"],
            STEPS,
            environment,
            "120x36",
            search_baseline(case),
        )
    ]
