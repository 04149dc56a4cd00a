import Tintproof
import TintproofViews

/// The glyphs that a font draws, in runs of text that are each positioned at their first cell.
struct TextLayer {
  private struct Run {
    let face: Face
    let origin: Point
    var text: String
    var columns: Int
    let script: UnicodeScript
  }

  private struct Face: Hashable {
    let color: Color
    let attributes: TextAttributes

    var markup: String {
      #"fill="\#(color)""# + (attributes.contains(.bold) ? #" font-weight="bold""# : "")
        + (attributes.contains(.italic) ? #" font-style="italic""# : "")
    }
  }

  private static let fonts: String =
    "'DejaVu Sans Mono',Menlo,'Cascadia Mono',Consolas,'Liberation Mono',monospace"

  private var runs: [Run] = []
  private var spacesAfterRun: Int = 0

  mutating func add(_ character: Character, columns: Int, style: SVGCellStyle, at origin: Point) {
    guard character != " " else {
      spacesAfterRun += 1
      return
    }
    defer { spacesAfterRun = 0 }
    let face = Face(color: style.ink, attributes: style.attributes.intersection([.bold, .italic]))
    // A run holds single spaces only, because SVG collapses several into one.
    if spacesAfterRun <= 1, let last = runs.last, last.script.continues(with: character),
      last.face == face,
      last.origin.y == origin.y,
      last.origin.x + (last.columns + spacesAfterRun) * CellGrid.width == origin.x
    {
      runs[runs.count - 1].text += String(repeating: " ", count: spacesAfterRun) + [character]
      runs[runs.count - 1].columns += spacesAfterRun + columns
    } else {
      runs.append(
        Run(
          face: face, origin: origin, text: String(character), columns: columns,
          script: UnicodeScript(character))
      )
    }
  }

  var elements: [String] {
    let groups = Dictionary(grouping: runs, by: \.face).map { face, runs in
      "<g \(face.markup)>\n\(runs.map(Self.element).joined())</g>"
    }
    let font = #"font-family="\#(Self.fonts)" font-size="\#(CellGrid.fontSize)""#
    return [#"<g \#(font) style="font-variant-ligatures:none">"#] + groups.sorted() + ["</g>"]
  }

  private static func element(for run: Run) -> String {
    let width = run.columns * CellGrid.width
    let centred = #"x="\#(run.origin.x + width / 2)" text-anchor="middle""#
    let start = #"x="\#(run.origin.x)""#
    let length = #" textLength="\#(width)""#
    // Stretch the glyphs of joined scripts, because extra spacing would break the joins.
    let stretched = length + #" lengthAdjust="spacingAndGlyphs""#
    let place =
      switch run.script {
      case .latin where run.columns > 1: start + length
      case .rightToLeft: centred + stretched + #" direction="rtl""#
      case .indic: start + stretched
      case .latin, .other: centred
      }
    return #"<text y="\#(run.origin.y + CellGrid.baseline)" \#(place)>\#(run.text.xmlEscaped)"#
      + "</text>\n"
  }
}

/// The script of a character, which decides whether it can share a run with its neighbours.
private enum UnicodeScript {
  /// Every monospaced font has these, and each is one cell wide.
  case latin
  /// Hebrew and Arabic, which can be read only if they are reordered and joined as a whole.
  case rightToLeft
  /// Devanagari to Sinhala, whose letters join.
  case indic
  /// These may come from a fallback font with its own widths, so each is a separate run.
  case other

  init(_ character: Character) {
    let scalars = character.unicodeScalars
    self =
      switch scalars.first?.value ?? 0 {
      case 0x590...0x6ff: .rightToLeft
      case 0x900...0xdff: .indic
      default: scalars.allSatisfy { $0.isASCII || ("À"..."ſ").contains($0) } ? .latin : .other
      }
  }

  /// Whether `character` can be added to a run in this script.
  func continues(with character: Character) -> Bool {
    // Digits and punctuation must be reordered with the right-to-left text around them.
    if self == .rightToLeft, character.isASCII { return !character.isLetter }
    return self != .other && self == UnicodeScript(character)
  }
}
