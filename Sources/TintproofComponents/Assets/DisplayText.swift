import Tintproof
import TintproofViews

/// A title or a figure in large block letters, three rows tall.
///
/// The font has Latin capitals, digits and common signs. Any other text, and text that does not
/// fit, is set as an ordinary title.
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
