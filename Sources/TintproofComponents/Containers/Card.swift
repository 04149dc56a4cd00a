import Tintproof
import TintproofViews

/// Groups content that belongs together. The theme decides whether it is outlined or filled.
///
/// ```swift
/// Card("Next invoice") {
///   Text("$1,280.00").textStyle(.heading1)
///   Text("Due 1 March").textStyle(.caption)
/// }
/// ```
public struct Card<Content: View>: CanvasView {
  private let title: String?
  private let style: CardStyle?
  private let content: Content

  /// Creates a card as wide as its container. A `style` overrides the theme's.
  public init(_ title: String? = nil, style: CardStyle? = nil, @ViewBuilder content: () -> Content)
  {
    self.title = title
    self.style = style
    self.content = content()
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    let insets = insets(in: context.environment)
    var size = context.subview(content).size(fitting: limit.inset(by: insets))
    size.width = max(size.width, title.map { $0.cellWidth + 1 } ?? 0)
    return size.outset(by: insets)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal || context.subview(content).sizing(along: axis).isGreedy
      ? .flexible : .stretch
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let insets = insets(in: environment)
    let shadow = shadowSize(in: environment)
    let box = canvas.bounds.inset(by: Insets(bottom: shadow, trailing: shadow))
    drawBox(on: canvas[box], in: environment)
    canvas.drawShadow(of: box, style: environment.theme.elevation.container)

    var inside = canvas.inset(by: insets)
    if isPainted(in: environment), let fill = canvas.containerFill { inside = inside.painted(fill) }
    context.subview(content).draw(on: inside, alignment: .topLeading)
  }

  private func drawBox(on canvas: Canvas, in environment: EnvironmentValues) {
    let theme = environment.theme
    let fill = isPainted(in: environment) ? canvas.containerFill : nil
    guard let fill, isFilled(in: environment) else {
      let box = fill.map(canvas.painted) ?? canvas
      box.drawBorder(theme.border.container, corners: theme.radius.container)
      return box.drawBorderTitle(title ?? "", style: theme.typography.heading2)
    }
    let rows =
      shadowSize(in: environment) > 0
      ? canvas.painted(fill).inset(by: Insets(columns: 0, rows: 1))
      : canvas.drawHalfBlockFill(of: fill)
    let style = theme.typography.heading2
    rows[row: 0].inset(by: Insets(columns: insets(in: environment).leading, rows: 0))
      .draw(style.apply(to: title ?? ""), alignment: .leading, attributes: style.attributes)
  }

  private func isFilled(in environment: EnvironmentValues) -> Bool {
    (style ?? environment.theme.components.cardStyle) == .filled && environment.paintsSurfaces
      && environment.glyphSet != .ascii
  }

  /// A card with a shadow is always painted, because a shadow looks wrong under an empty outline.
  private func isPainted(in environment: EnvironmentValues) -> Bool {
    isFilled(in: environment) || shadowSize(in: environment) > 0
  }

  private func shadowSize(in environment: EnvironmentValues) -> Int {
    environment.theme.elevation.container != .none && environment.paintsSurfaces ? 1 : 0
  }

  private func insets(in environment: EnvironmentValues) -> Insets {
    let side = 1 + environment.columns(.sm)
    let shadow = shadowSize(in: environment)
    let titleRows = title != nil && isFilled(in: environment) ? 1 : 0
    return Insets(top: 1 + titleRows, leading: side, bottom: 1 + shadow, trailing: side + shadow)
  }
}

extension Canvas {
  /// Writes a title into the top line of a border, aligned with the content below.
  func drawBorderTitle(
    _ title: String, style: TypeStyle, ink: Ink = .text, attributes: TextAttributes = []
  ) {
    guard !title.isEmpty, size.width > 4 else { return }
    let shown = style.apply(to: title).truncated(
      toWidth: size.width - 4, ellipsis: glyph(of: .ellipsis))
    self[Rect(x: 1, y: 0, width: shown.cellWidth + 2, height: 1)].painted(ground)
      .draw(shown, at: Point(x: 1, y: 0), ink: ink, attributes: style.attributes.union(attributes))
  }
}
