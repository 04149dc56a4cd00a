"""Asks the terminal for its background, foreground and 16 colours, and saves them as JSON."""

import json
import os
import re
import sys
import tty
from pathlib import Path


def ask(color: str) -> str:
    os.write(1, f"\x1b]{color};?\x1b\\".encode())
    reply = b""
    while not reply.endswith((b"\x1b\\", b"\a")):
        reply += os.read(0, 1)
    return "#" + "".join(re.findall(r"[:/]([0-9a-f]{2})", reply.decode()))


tty.setraw(0)
colors: list[str] = [ask(color) for color in ["11", "10", *(f"4;{index}" for index in range(16))]]
Path(sys.argv[1]).write_text(json.dumps(colors))
