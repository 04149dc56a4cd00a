"""Asks the terminal that it runs in for its colours, and saves the answers as JSON.

Usage: report_colors.py FILE QUERY..., where a query is an OSC number such as `11` or `4;1`.
"""

import json
import os
import re
import select
import sys
import tty
from pathlib import Path

TIMEOUT_SECONDS: int = 20
# Each channel has 16 bits, of which the first 8 are kept.
ANSWER: re.Pattern[bytes] = re.compile(rb"rgba?:(\w\w)\w*/(\w\w)\w*/(\w\w)[\w/]*(?:\a|\x1b\\)")


def ask(query: str) -> str:
    os.write(1, f"\x1b]{query};?\a".encode())
    received = b""
    while not (answer := ANSWER.search(received)):
        if not select.select([0], [], [], TIMEOUT_SECONDS)[0] or not (more := os.read(0, 256)):
            sys.exit(f"no answer to OSC {query}")
        received += more
    return "#" + b"".join(answer.groups()).decode()


if __name__ == "__main__":
    tty.setraw(0)
    Path(sys.argv[1]).write_text(json.dumps({query: ask(query) for query in sys.argv[2:]}))
