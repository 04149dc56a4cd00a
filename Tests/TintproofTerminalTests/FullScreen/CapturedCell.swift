import Tintproof
import TintproofViews

/// A character as tmux holds it, to compare with the one that a frame asked for.
struct CapturedCell: Equatable {
  var character: Character = " "
  var style: CellStyle = CellStyle()

  static func rows(of frame: Frame) -> [[CapturedCell]] {
    (0..<frame.size.height).map { y in
      trimmed(
        frame.row(y).compactMap { cell in
          frame.character(of: cell.glyph).map {
            CapturedCell(character: $0, style: frame.styles[Int(cell.style)])
          }
        })
    }
  }

  /// Reads the output of `capture-pane -e`, whose styles carry on from row to row.
  static func rows(ofCapture capture: String) -> [[CapturedCell]] {
    var style = CellStyle()
    return capture.split(separator: "\n", omittingEmptySubsequences: false).dropLast().map { line in
      var cells: [CapturedCell] = []
      var rest = line
      while let character = rest.popFirst() {
        guard character == "\u{1b}" else {
          cells.append(CapturedCell(character: character, style: style))
          continue
        }
        let body = rest.prefix { $0 != "m" }
        rest = rest[body.endIndex...].dropFirst()
        style.apply(body.dropFirst().split(separator: ";").compactMap { UInt8($0) }[...])
      }
      return trimmed(cells)
    }
  }

  /// Drops what cannot be seen: a terminal need not keep how a bare space would draw a glyph.
  private static func trimmed(_ cells: [CapturedCell]) -> [CapturedCell] {
    var cells = cells.map { cell in
      let isBare = cell.style.attributes.isDisjoint(with: [.reverse, .underline, .strikethrough])
      guard cell.character == " ", isBare else { return cell }
      return CapturedCell(style: CellStyle(background: cell.style.background))
    }
    while cells.last == CapturedCell() { cells.removeLast() }
    return cells
  }
}

extension CellStyle {
  fileprivate mutating func apply(_ parameters: ArraySlice<UInt8>) {
    let switches: [UInt8: TextAttributes] = [
      1: .bold, 2: .dim, 3: .italic, 4: .underline, 7: .reverse, 9: .strikethrough,
    ]
    var rest = parameters
    func next() -> UInt8 { rest.popFirst() ?? 0 }
    func color(_ code: UInt8) -> CellColor {
      switch code % 10 {
      case 9: .terminalDefault
      case 8 where next() == 5: .indexed(next())
      case 8: .rgb(Color(red: next(), green: next(), blue: next()))
      default: .indexed(code % 10 + (code >= 90 ? 8 : 0))
      }
    }
    while let code = rest.popFirst() {
      switch code {
      case 0: self = CellStyle()
      case 30...39, 90...97: foreground = color(code)
      case 40...49, 100...107: background = color(code)
      default: attributes.formUnion(switches[code] ?? [])
      }
    }
  }
}
