"""Remove all that is not public from folders of swift-api-digester's dumps."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

MEMBERS = ("children", "accessors")


def load(folder: str) -> dict[Path, dict]:
    return {file: json.loads(file.read_bytes()) for file in sorted(Path(folder).glob("*.json"))}


def declarations(node: dict) -> Iterator[dict]:
    for member in (member for key in MEMBERS for member in node.get(key, [])):
        if "declKind" in member and "usr" in member:
            yield member
            yield from declarations(member)


def public_symbols(dumps: dict[Path, dict]) -> set[str]:
    return {
        node["usr"]
        for dump in dumps.values()
        for node in declarations(dump["ABIRoot"])
        if not node.get("isExternal") and is_public(node)
    }


def is_ours(node: dict) -> bool:
    return "Tintproof" in node.get("usr", "")


def is_public(node: dict) -> bool:
    """Another module's type is there for its extensions, so it goes with the last of them."""
    if node.get("isExternal"):
        return bool(node.get("children")) or any(map(is_ours, node.get("conformances", [])))
    return not node.get("isInternal") and not node.get("spi_group_names")


def prune(node: dict, public: set[str]) -> dict:
    for key in MEMBERS:
        if key in node:
            node[key] = [member for member in node[key] if is_public(prune(member, public))]
    if "conformances" in node:
        node["conformances"] = [
            each for each in node["conformances"] if not is_ours(each) or each["usr"] in public
        ]
    return node


def main() -> None:
    for folder in sys.argv[1:]:
        dumps = load(folder)
        public = public_symbols(dumps)
        for file, dump in dumps.items():
            prune(dump["ABIRoot"], public)
            file.write_text(json.dumps(dump, ensure_ascii=False), encoding="utf-8")


if __name__ == "__main__":
    main()
