"""Tell public symbols from `package` ones in folders of swift-api-digester's dumps.

`prune BASELINE` removes all that is not public from its files.
`hidden BASELINE CURRENT` fails if a public symbol of the one is no longer public in the other.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

MEMBERS = ("children", "accessors")


def load(folder: str) -> dict[Path, dict]:
    return {file: json.loads(file.read_bytes()) for file in sorted(Path(folder).glob("*.json"))}


def declarations(node: dict, scope: str = "") -> Iterator[tuple[str, dict]]:
    for member in (member for key in MEMBERS for member in node.get(key, [])):
        if "declKind" in member and "usr" in member:
            name = scope + member["printedName"]
            yield name, member
            yield from declarations(member, name + ".")


def public_symbols(dumps: dict[Path, dict]) -> set[str]:
    return {
        node["usr"]
        for dump in dumps.values()
        for _, node in declarations(dump["ABIRoot"])
        if not node.get("isInternal") and not node.get("isExternal")
    }


def is_ours(node: dict) -> bool:
    return "Tintproof" in node.get("usr", "")


def is_public(node: dict) -> bool:
    """Another module's type is there for its extensions, so it goes with the last of them."""
    if node.get("isExternal"):
        return bool(node.get("children")) or any(map(is_ours, node.get("conformances", [])))
    return not node.get("isInternal")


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
    baseline = load(sys.argv[2])
    public = public_symbols(baseline)
    if sys.argv[1] == "prune":
        for file, dump in baseline.items():
            prune(dump["ABIRoot"], public)
            file.write_text(json.dumps(dump, ensure_ascii=False), encoding="utf-8")
        return
    faults = [
        f"API breakage: {name} in {file.stem} is no longer public"
        for file, dump in load(sys.argv[3]).items()
        for name, node in declarations(dump["ABIRoot"])
        if node.get("isInternal") and node["usr"] in public
    ]
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
