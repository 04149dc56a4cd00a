import Tintproof
import TintproofViews

/// A title or a figure in large block letters, three rows tall.
///
/// The font has Latin capitals, digits and common signs. Any other text, and text that does not
/// fit, is drawn as an ordinary title.
///
/// ```swift
/// DisplayText("99.98%").foreground(.tone(.success))
/// ```
public struct DisplayText: CanvasView {
  private let text: String

  /// Creates large text.
  public init(_ text: String) {
    self.text = text
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    guard let rows = rows(fitting: limit, in: context) else {
      return fallback(in: context).size(fitting: limit)
    }
    return Size(width: rows[0].count, height: rows.count)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    canvas.addControl(Control(.text, label: text))
    guard let rows = rows(fitting: canvas.size, in: context) else {
      return fallback(in: context).draw(on: canvas)
    }
    let block = canvas[Rect(x: 0, y: 0, width: rows[0].count, height: rows.count)].leftToRight
    for (y, row) in rows.enumerated() {
      for (x, mark) in row.enumerated() where mark != " " {
        block.draw(mark: mark, at: Point(x: x, y: y), ink: context.environment.ink)
      }
    }
  }

  private func rows(fitting room: Size, in context: ViewContext) -> [[Character]]? {
    guard context.environment.glyphSet != .ascii, let rows = BlockFont.rows(for: text),
      rows[0].count <= room.width, rows.count <= room.height
    else { return nil }
    return rows
  }

  private func fallback(in context: ViewContext) -> Subview {
    context.subview(Text(text).textStyle(.title))
  }
}

/// A font five pixels tall. A cell holds two pixels, one above the other.
private enum BlockFont {
  /// Renders `text` as three rows of half blocks. Returns `nil` if the text is empty or has a
  /// character with no glyph.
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
