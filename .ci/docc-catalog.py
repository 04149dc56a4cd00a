"""Usage: docc-catalog.py MANUAL COPY

Copies the manual with its links in DocC's form. The pages are written for GitHub, and no form of
link works in both: DocC takes `Page.md` for a web address, and GitHub drops `doc:Page`.
"""

import re
import shutil
import sys
from pathlib import Path

# Code is matched first, so that what only looks like a link is left alone.
CODE_OR_LINK: re.Pattern[str] = re.compile(
    r"^ *(?P<fence>```+)[^`\n]*$.*?^ *(?P=fence)$|(?P<ticks>`+)[^`].*?(?P=ticks)"
    r"|(?P<picture>!?)\[(?P<text>(?:`[^`]*`|[^\[\]`])*)\]\((?P<target>[^)\s]+)\)",
    re.MULTILINE | re.DOTALL,
)
# An entry of DocC's Topics is a bare link, which it shows with the page's first sentence.
TOPIC: re.Pattern[str] = re.compile(r"^- \[[^\]]*\]\((doc:[^)]+)\).*(?:\n  .*)*", re.MULTILINE)


def anchor(page: Path, fragment: str) -> str:
    """DocC's anchor for GitHub's, which is in lower case. DocC reports one that is in neither."""
    for heading in re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE):
        name: str = re.sub(r"[^\w-]", "", heading.replace(" ", "-"))
        if name.lower() == fragment:
            return name.replace("_", "")
    return fragment


def link(match: re.Match[str], page: Path, copy: Path) -> str:
    if not match["target"] or "://" in match["target"]:
        return match[0]
    text: str = match["text"]
    path, _, fragment = match["target"].partition("#")
    target: Path = (page.parent / (path or page.name)).resolve(strict=True)
    if match["picture"]:
        # DocC finds a picture by its file name alone.
        name: str = f"{target.parent.name}-{target.name}"
        shutil.copyfile(target, copy / name)
        return f"![{text}]({name})"
    if target.parent == page.parent:
        topic: str = f"/{page.parent.stem}" if target.stem == "README" else target.stem
        return f"[{text}](doc:{topic}{'#' + anchor(target, fragment) if fragment else ''})"
    if target.is_relative_to(page.parent.parent) and re.fullmatch(r"`[A-Z][\w.():]*`", text):
        return f"`{text.replace('.', '/')}`"
    # The archive holds no other file of the checkout.
    return text


def translate(page: Path, copy: Path) -> str:
    text: str = CODE_OR_LINK.sub(lambda match: link(match, page, copy), page.read_text())
    overview, heading, topics = text.partition("\n## Topics\n")
    return overview + heading + TOPIC.sub(r"- <\1>", topics)


def main() -> None:
    manual, copy = (Path(path).resolve() for path in sys.argv[1:])
    copy.mkdir()
    for page in manual.glob("*.md"):
        (copy / page.name).write_text(translate(page, copy))


if __name__ == "__main__":
    main()
