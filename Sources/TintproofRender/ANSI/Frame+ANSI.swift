import TintproofViews

extension Frame {
  /// The screen as text with colour escapes, for printing to a terminal or keeping in a log.
  ///
  /// Each line starts and ends in the terminal's own style, so any one of them can be shown alone.
  public var ansi: String {
    var output = ""
    for y in 0..<size.height {
      var current = CellStyle()
      for cell in row(y).dropLast(while: isUnstyledBlank) {
        guard let character = character(of: cell.glyph) else { continue }
        let style = styles[Int(cell.style)]
        output += style.linkSequence(after: current) + style.escapeSequence(after: current)
        output.append(character)
        current = style
      }
      output +=
        CellStyle().linkSequence(after: current) + CellStyle().escapeSequence(after: current) + "\n"
    }
    return output
  }

  private func isUnstyledBlank(_ cell: Cell) -> Bool {
    let style = styles[Int(cell.style)]
    return cell.glyph == .space && style.background == .terminalDefault
      && style.attributes.isDisjoint(with: .visibleOnBlanks)
  }
}
