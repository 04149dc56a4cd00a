#!/usr/bin/env python3
"""Write the table of cell widths from Unicode data.

Run it after `pip install --upgrade unicodedata2` when a new Unicode version is out.
"""

import itertools
import sys
import textwrap
from pathlib import Path

import unicodedata2 as unicode

TABLE = Path(__file__).parent.parent / "Sources/TintproofUnicode/WidthTable.swift"

INVISIBLE_CATEGORIES = {"Cc", "Cf", "Me", "Mn", "Zl", "Zp"}
# Format characters that are drawn: the soft hyphen, and Prepended_Concatenation_Mark.
VISIBLE_FORMATS = {
    0xAD,
    *range(0x600, 0x606),
    0x6DD,
    0x70F,
    0x890,
    0x891,
    0x8E2,
    0x110BD,
    0x110CD,
}
# Hangul vowels and final consonants join the initial consonant before them.
JOINING_JAMO = {*range(0x1160, 0x1200), *range(0xD7B0, 0xD800)}


def width(code: int) -> int:
    """The cells that one scalar takes."""
    if code in VISIBLE_FORMATS:
        return 1
    if code in JOINING_JAMO or unicode.category(chr(code)) in INVISIBLE_CATEGORIES:
        return 0
    return 2 if unicode.east_asian_width(chr(code)) in {"W", "F"} else 1


def main() -> None:
    runs = itertools.groupby(range(sys.maxunicode + 1), key=width)
    entries = " ".join(f"0x{next(codes) << 4 | cells:07x}," for cells, codes in runs)
    rows = textwrap.fill(entries, 100, initial_indent="    ", subsequent_indent="    ")
    TABLE.write_text(f"""\
// Written by .ci/generate-widths.py from Unicode {unicode.unidata_version}. Do not edit.

// swift-format-ignore: GroupNumericLiterals
enum WidthTable {{
  /// Runs of scalars in order. The last hex digit is the width, the others the first scalar.
  static let runs: [UInt32] = [
{rows}
  ]
}}
""")


if __name__ == "__main__":
    main()
