"""Names each public symbol with no doc comment in the given symbol graphs, and fails on any."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any


def undocumented(graph: dict[str, Any]) -> Iterator[str]:
    # What meets a protocol's requirement is described by the protocol, where it is checked.
    inheriting: set[str] = {
        each["source"] for each in graph["relationships"] if "sourceOrigin" in each
    }
    for symbol in graph["symbols"]:
        if (
            "location" in symbol  # The compiler wrote those that have none.
            and "docComment" not in symbol
            and symbol["kind"]["identifier"] != "swift.extension"
            and symbol["identifier"]["precise"] not in inheriting
        ):
            path: str = symbol["location"]["uri"].removeprefix("file://")
            line: int = symbol["location"]["position"]["line"] + 1
            yield f"{path}:{line}: error: {'.'.join(symbol['pathComponents'])} has no doc comment"


def main() -> int:
    graphs: list[dict[str, Any]] = [json.loads(Path(path).read_bytes()) for path in sys.argv[1:]]
    errors: list[str] = sorted({error for graph in graphs for error in undocumented(graph)})
    for error in errors:
        print(error, file=sys.stderr)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
