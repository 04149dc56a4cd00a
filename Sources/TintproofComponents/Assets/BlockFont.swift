/// A font five pixels tall. A cell holds two pixels, one above the other.
enum BlockFont {
  /// Three rows of half blocks, or `nil` if the text is empty or has a character with no glyph.
  static func rows(for text: String) -> [[Character]]? {
    var pixels: [[Bool]] = Array(repeating: [], count: 5)
    for character in text.uppercased() {
      guard let glyph = bitmaps[character] else { return nil }
      for y in glyph.indices {
        if !pixels[y].isEmpty { pixels[y].append(false) }
        pixels[y] += glyph[y]
      }
    }
    guard !pixels[0].isEmpty else { return nil }
    pixels.append(Array(repeating: false, count: pixels[0].count))
    return [0, 2, 4].map { y in
      zip(pixels[y], pixels[y + 1]).map { top, bottom in
        top ? (bottom ? "█" : "▀") : (bottom ? "▄" : " ")
      }
    }
  }

  private static let bitmaps: [Character: [[Bool]]] = glyphs.mapValues { rows in
    rows.utf8.split(separator: UInt8(ascii: " ")).map { $0.map { $0 == UInt8(ascii: "#") } }
  }

  /// Each glyph's rows, from the top.
  private static let glyphs: [Character: String] = [
    "A": ".#. #.# ### #.# #.#",
    "B": "##. #.# ##. #.# ##.",
    "C": ".## #.. #.. #.. .##",
    "D": "##. #.# #.# #.# ##.",
    "E": "### #.. ##. #.. ###",
    "F": "### #.. ##. #.. #..",
    "G": ".### #... #.## #..# .##.",
    "H": "#.# #.# ### #.# #.#",
    "I": "# # # # #",
    "J": "..# ..# ..# #.# .#.",
    "K": "#..# #.#. ##.. #.#. #..#",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "##. #.# ##. #.. #..",
    "Q": ".##. #..# #..# #.#. .#.#",
    "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.",
    "T": "### .#. .#. .#. .#.",
    "U": "#..# #..# #..# #..# .##.",
    "V": "#...# #...# .#.#. .#.#. ..#..",
    "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#.# #.# .#. #.# #.#",
    "Y": "#.# #.# .#. .#. .#.",
    "Z": "### ..# .#. #.. ###",
    "0": "### #.# #.# #.# ###",
    "1": "##. .#. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    " ": ".. .. .. .. ..",
    ".": ". . . . #",
    ",": ".. .. .. .# #.",
    ":": ". # . # .",
    "!": "# # # . #",
    "?": "##. ..# .#. ... .#.",
    "'": "# # . . .",
    "-": "... ... ### ... ...",
    "+": "... .#. ### .#. ...",
    "/": "..# ..# .#. #.. #..",
    "%": "#..# ...# .##. #... #..#",
    "$": ".#### #.#.. .###. ..#.# ####.",
    "€": ".### #... ###. #... .###",
    "&": ".#.. #.#. .#.. #.#. .#.#",
    "(": ".# #. #. #. .#",
    ")": "#. .# .# .# #.",
  ]
}
