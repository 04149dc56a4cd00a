import Tintproof
import TintproofViews

/// A short status or count. A status tone adds an icon, so that the status is clear without colour.
///
/// ```swift
/// Badge("Live", tone: .success)
/// Badge("Degraded", tone: .warning, style: .subtle)
/// ```
public struct Badge: CanvasView {
  /// The visual emphasis of a badge.
  public struct Style: Hashable, Sendable, CaseIterable, CustomStringConvertible {
    /// The name, such as `solid`.
    public let description: String

    /// Solid or tinted, as the theme's `components.badgeStyle` says.
    public static let automatic: Style = Style(description: "automatic")
    /// Coloured text on the tint of its tone.
    public static let tinted: Style = Style(description: "tinted")
    /// Filled with its tone.
    public static let solid: Style = Style(description: "solid")
    /// Coloured text and an icon with no fill, for screens that have many badges.
    public static let subtle: Style = Style(description: "subtle")

    /// Every style. A later version may add more.
    public static let allCases: [Style] = [.solid, .subtle, .tinted, .automatic]
  }

  private let title: String
  private let tone: Tone?
  private let style: Style
  private let icon: Icon?

  /// Creates a badge. With no tone it is neutral.
  public init(_ title: String, tone: Tone? = nil, style: Style = .automatic, icon: Icon? = nil) {
    self.title = title
    self.tone = tone
    self.style = style
    self.icon = icon ?? tone.flatMap(Icon.init(status:)) ?? (style == .subtle ? .dot : nil)
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    let environment = context.environment
    let ends = style == .subtle ? 0 : 2 * (1 + environment.metrics.labelPadding)
    return Size(width: title.cellWidth + iconWidth(in: environment) + ends, height: 1)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    canvas.addControl(Control(.status, label: title, value: tone?.name ?? ""))
    let row = style == .subtle ? canvas[row: 0] : drawFill(on: canvas[row: 0], in: environment)
    let ink = tone.map(Ink.tone) ?? .muted
    if let icon { row.draw(mark: icon.glyph(in: environment), ink: ink) }
    row.inset(by: Insets(leading: iconWidth(in: environment)))
      .draw(title, alignment: .leading, ink: ink)
  }

  private func iconWidth(in environment: EnvironmentValues) -> Int {
    icon == nil ? 0 : environment.iconWidth
  }

  /// Returns the row for the icon and the title.
  private func drawFill(on row: Canvas, in environment: EnvironmentValues) -> Canvas {
    let options = environment.theme.components
    let fillStyle = style == .automatic ? options.badgeStyle : style == .tinted ? .tinted : .solid
    let fill = tone.map { fillStyle.ground(for: $0, in: environment) }
    return Capsule(
      fill: fill ?? row.neutralFill(in: environment),
      shape: options.buttonShape == .pill ? .pill : .block, environment: environment
    )
    .draw(on: row).inset(by: Insets(columns: environment.metrics.labelPadding, rows: 0))
  }
}
