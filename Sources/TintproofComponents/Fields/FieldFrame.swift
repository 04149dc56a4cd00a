import Tintproof
import TintproofViews

/// The label and frame around the value of a field, in the theme's field style.
@MainActor
struct FieldFrame {
  let label: String
  let isFocused: Bool
  let isInvalid: Bool
  let environment: EnvironmentValues
  /// The look to draw in place of the theme's choice.
  var choice: FieldStyle?

  /// The space that the label and frame take around the value.
  var insets: Insets {
    let labelRows = label.isEmpty ? 0 : 1
    return switch style {
    case .filled: Insets(top: labelRows, leading: margin, trailing: margin)
    case .underlined: Insets(top: labelRows, bottom: 1)
    default: Insets(columns: margin, rows: 1)
    }
  }

  /// Draws the label and frame over `canvas`, and returns the canvas for the value.
  func draw(on canvas: Canvas) -> Canvas {
    let theme = environment.theme
    let labelStyle = theme.typography.label
    let ink: Ink = isFocused ? .text : .muted
    let weight: TextAttributes = isFocused ? .bold : []
    if style == .outlined {
      canvas.drawBorder(line, corners: theme.radius.control, stroke: stroke)
      canvas.drawBorderTitle(label, style: labelStyle, ink: ink, attributes: weight)
      return canvas.inset(by: insets)
    }
    canvas[row: 0].draw(
      labelStyle.apply(to: label), alignment: .leading, ink: ink,
      attributes: labelStyle.attributes.union(weight))
    if style == .filled { return drawFill(on: canvas.inset(by: Insets(top: insets.top))) }
    canvas[row: canvas.size.height - 1].drawLine(along: .horizontal, style: line, stroke: stroke)
    return canvas.inset(by: insets)
  }

  private func drawFill(on canvas: Canvas) -> Canvas {
    let fill = canvas.neutralFill(in: environment)
    let box = fill.map(canvas.painted) ?? canvas
    let firstColumn = Rect(x: 0, y: 0, width: 1, height: box.size.height)
    if fill == nil {
      box.fill(firstColumn, with: .bracketLeading, stroke: stroke)
      box.fill(box.lastColumn, with: .bracketTrailing, stroke: stroke)
      if isFocused { box.draw(mark: .focusLeading, at: Point(x: 1, y: 0), stroke: stroke) }
    } else {
      box.fill(firstColumn, with: isFocused ? .fieldEdgeFocused : .fieldEdge, stroke: stroke)
    }
    return box.inset(by: Insets(columns: margin, rows: 0))
  }

  private var style: FieldStyle {
    choice ?? (environment.density == .compact ? .filled : environment.theme.components.fieldStyle)
  }

  /// The columns at each side of the value: the edge and the padding.
  private var margin: Int { 1 + environment.metrics.fieldPadding }

  private var stroke: Stroke { isInvalid ? .tone(.error) : isFocused ? .focus : .strong }

  /// A focused field always has a different line style, so that the focus is visible without
  /// colour. This holds even if the theme uses one style for both.
  private var line: LineStyle {
    let border = environment.theme.border
    guard isFocused else { return border.control }
    if border.focus != border.control { return border.focus }
    return border.control == .heavy ? .double : .heavy
  }
}
