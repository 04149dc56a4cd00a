"""Reads an export with a parser that is not Tintproof's, and prints what it holds.

Usage: read_export.py FORMAT FILE. Each line of the output is `dotted.path=value`.
Text that is not ASCII is printed as the hex of its UTF-8.
With `schema FILE FOLDER`, it prints the faults that the DTCG schema in FOLDER finds.
"""

import json
import plistlib
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

import jsonschema
import yaml

PARSERS = {
    "alacritty": lambda data: tomllib.loads(data.decode()),
    "base16": yaml.safe_load,
    "dtcg": json.loads,
    "iterm2": plistlib.loads,
    "windows-terminal": json.loads,
}


def hex_color(components: list[float]) -> str:
    return "#" + "".join(f"{round(part * 255):02x}" for part in components)


def flatten(value: object, path: list[str]) -> Iterator[str]:
    if isinstance(value, dict) and value.get("Color Space") == "sRGB":
        value = hex_color([value[f"{name} Component"] for name in ("Red", "Green", "Blue")])
    elif isinstance(value, list):
        value = hex_color(value)
    if isinstance(value, dict):
        for key, child in value.items():
            yield from flatten(child, [*path, key])
    else:
        text = str(value)
        yield f"{'.'.join(path)}={text if text.isascii() else text.encode().hex()}"


def schema_faults(tokens: object, folder: Path) -> Iterator[str]:
    schemas = [json.loads(file.read_bytes()) for file in folder.rglob("*.json")]
    entry = json.loads((folder / "format.json").read_bytes())
    store = {schema["$id"]: schema for schema in schemas}
    resolver = jsonschema.RefResolver.from_schema(entry, store=store)
    for fault in jsonschema.Draft7Validator(entry, resolver=resolver).iter_errors(tokens):
        yield f"{fault.json_path}={fault.validator}"


def main() -> None:
    kind, data = sys.argv[1], Path(sys.argv[2]).read_bytes()
    if kind == "schema":
        lines = schema_faults(json.loads(data), Path(sys.argv[3]))
    else:
        lines = flatten(PARSERS[kind](data), [])
    print("\n".join(lines))


if __name__ == "__main__":
    main()
