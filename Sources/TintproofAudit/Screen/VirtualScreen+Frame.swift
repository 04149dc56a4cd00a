import Tintproof
import TintproofViews

extension VirtualScreen {
  /// The screen as it is now, for the text, snapshot and SVG renderers.
  ///
  /// - Parameter appearance: The mode of the terminal that a picture shows.
  package func frame(appearance: Appearance) -> Frame {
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
          frame.styles.append(CellStyle(displayed(cell.rendition)))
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

extension Frame {
  /// This frame with a palette's colours in place of the default and the indexed ones.
  package func painted(with palette: TerminalScheme) -> Frame {
    func color(_ requested: CellColor, default standard: Color) -> CellColor {
      switch requested {
      case .terminalDefault: .rgb(standard)
      case .indexed(let index): .rgb(palette[index])
      case .rgb: requested
      }
    }
    var frame = self
    frame.styles = styles.map {
      CellStyle(
        foreground: color($0.foreground, default: palette.foreground),
        background: color($0.background, default: palette.background), attributes: $0.attributes)
    }
    return frame
  }
}

extension CellStyle {
  fileprivate init(_ rendition: Rendition) {
    self.init(
      foreground: rendition.foreground, background: rendition.background,
      attributes: rendition.attributes)
  }
}
