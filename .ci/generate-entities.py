#!/usr/bin/env python3
"""Write the table of HTML entities from the copy of the WHATWG list that comes with Python.

Usage: .ci/generate-entities.py > Sources/TintproofText/Markdown/Inlines/HTMLEntities.swift
"""

import html.entities
import textwrap

entries = " ".join(
    name[:-1] + "".join(f":{ord(character):X}" for character in characters)
    for name, characters in sorted(html.entities.html5.items())
    if name.endswith(";")
)
table = textwrap.fill(entries, 100, initial_indent="    ", subsequent_indent="    ")

print(f'''\
// Written by .ci/generate-entities.py. Do not edit.
//
// The data is the list of named character references in the HTML Standard
// (https://html.spec.whatwg.org/multipage/named-characters.html).
// Copyright © WHATWG (Apple, Google, Mozilla, Microsoft), licensed under CC BY 4.0.

/// The names that may stand between `&` and `;`.
enum HTMLEntities {{
  static func characters(named name: String) -> String? {{
    codePoints[name].map {{ list in
      let scalars = list.split(separator: ":").compactMap {{ UInt32($0, radix: 16) }}
      return String(String.UnicodeScalarView(scalars.compactMap(Unicode.Scalar.init)))
    }}
  }}

  private static let codePoints: [String: String] = table.utf8
    .split {{ $0 <= UInt8(ascii: " ") }}
    .reduce(into: [:]) {{ entities, entry in
      let name = entry.prefix {{ $0 != UInt8(ascii: ":") }}
      entities[String(Substring(name))] = String(Substring(entry[name.endIndex...]))
    }}

  /// Each name with its code points. One string compiles much faster than a dictionary literal.
  private static let table: String = """
{table}
    """
}}''')
