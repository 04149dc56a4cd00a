import Tintproof
import TintproofViews

extension VirtualScreen {
  /// The screen as it is now, for the text, snapshot and SVG renderers.
  ///
  /// - Parameters:
  ///   - appearance: The mode of the terminal that a picture shows.
  ///   - palette: Replaces the default and the 16 ANSI colours, if it is given.
  package func frame(appearance: Appearance, palette: TerminalScheme? = nil) -> Frame {
    var frame = Frame(size: size, appearance: appearance)
    var indexes: [Rendition: UInt32] = [:]
    for y in 0..<size.height {
      for x in 0..<size.width {
        let cell = self[Point(x: x, y: y)]
        // Concealed text looks like spaces. The right half of a wide glyph comes with the left.
        guard let character = cell.rendition.isConcealed ? " " : cell.glyph else { continue }
        let style = indexes[cell.rendition] ?? UInt32(frame.styles.count)
        if style == frame.styles.count {
          indexes[cell.rendition] = style
          frame.styles.append(CellStyle(cell.rendition, palette: palette))
        }
        let isWide =
          !cell.rendition.isConcealed && x + 1 < size.width
          && self[Point(x: x + 1, y: y)].glyph == nil
        frame.put(frame.glyph(for: character, width: isWide ? 2 : 1), style: style, x: x, y: y)
      }
    }
    frame.cursor = visibleCursor.map { Frame.Cursor(position: $0, isVisible: true) }
    return frame
  }
}

extension CellStyle {
  fileprivate init(_ rendition: Rendition, palette: TerminalScheme?) {
    func color(_ requested: CellColor, default role: KeyPath<TerminalScheme, Color>) -> CellColor {
      guard let palette else { return requested }
      return switch requested {
      case .terminalDefault: .rgb(palette[keyPath: role])
      case .indexed(let index): .rgb(palette[index])
      case .rgb: requested
      }
    }
    self.init(
      foreground: color(rendition.foreground, default: \.foreground),
      background: color(rendition.background, default: \.background),
      attributes: rendition.attributes)
  }
}
