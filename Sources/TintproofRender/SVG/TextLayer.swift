import Tintproof
import TintproofViews

/// The glyphs that are left to a font, in runs that each start on their own cell.
struct TextLayer {
  private struct Run {
    let face: Face
    let origin: Point
    var text: String
    var columns: Int
    let script: Script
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

  mutating func add(_ character: Character, columns: Int, paint: Paint, at origin: Point) {
    guard character != " " else {
      spacesAfterRun += 1
      return
    }
    defer { spacesAfterRun = 0 }
    let face = Face(color: paint.ink, attributes: paint.attributes.intersection([.bold, .italic]))
    // A run holds single spaces only, because SVG collapses several into one.
    if spacesAfterRun <= 1, let last = runs.last, last.script.takes(character), last.face == face,
      last.origin.y == origin.y,
      last.origin.x + (last.columns + spacesAfterRun) * CellGrid.width == origin.x
    {
      runs[runs.count - 1].text += String(repeating: " ", count: spacesAfterRun) + [character]
      runs[runs.count - 1].columns += spacesAfterRun + columns
    } else {
      runs.append(
        Run(
          face: face, origin: origin, text: String(character), columns: columns,
          script: Script(character))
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
    let (start, length) = (#"x="\#(run.origin.x)""#, #" textLength="\#(width)""#)
    // Spacing joined letters out to fill their cells would part them.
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
