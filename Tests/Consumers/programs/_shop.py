"""A small git repository with every kind of change, for the programs that show code."""

import shutil
from pathlib import Path

from tour import Case

SAMPLES: Path = Path(__file__).resolve().parents[1] / "samples" / "shop"
FILES: list[str] = ["invoice.py", "cart.ts", "stock.rs", "shop.json", "notes.md"]


def git(case: Case, *arguments: str) -> str:
    return case.run(["git", "-C", "shop", *arguments])


def edit(file: Path, *replacements: tuple[str, str]) -> None:
    text = file.read_text()
    for old, new in replacements:
        text = text.replace(old, new)
    file.write_text(text)


def create(case: Case) -> Path:
    """Makes `shop`, with two authors, a tag, a stash, and a branch that conflicts."""
    shop = Path(shutil.copytree(SAMPLES, case.home / "shop"))
    case.write(".config/git/config", "[user]\nname = Sales\nemail = sales@example.com\n")
    git(case, "init", "--initial-branch", "main")
    git(case, "add", ".")
    git(case, "commit", "--message", "Open the shop")
    git(case, "tag", "v1.0")
    for branch, amount in [(["-c", "feature/shipping"], "40"), (["main"], "60")]:
        git(case, "switch", *branch)
        edit(shop / "cart.ts", ("50", amount))
        author = "Support <support@example.com>"
        git(case, "commit", "--all", "--author", author, "--message", f"Ship free over {amount}")
    edit(shop / "shop.json", ("EUR", "CHF"))
    git(case, "stash", "push", "--message", "Try francs")
    return shop


def change(shop: Path) -> None:
    """Changes a word of each kind of token, moves a line, and leaves spaces at a line's end."""
    edit(
        shop / "invoice.py",
        ("0.19", "0.21"),
        ("customer: str", "customer: bytes"),
        ("sum(self.prices)", "max(self.costs)"),
        ("before tax", "without tax"),
        ("return round(net * (1 +", "yield round(net * (1 -"),
        ("Invoice for", "Receipt for"),
        ("from dataclasses import dataclass\n\n", ""),
        ('\\n"\n', '\\n"\n\n\nfrom dataclasses import dataclass\n\nDUE_DAYS = 30  \n'),
    )


def install_syntax_theme(case: Case) -> Path:
    file = case.export("tmtheme", f".config/bat/themes/{case.id}.tmTheme")
    case.run(["bat", "cache", "--build"])
    return file
