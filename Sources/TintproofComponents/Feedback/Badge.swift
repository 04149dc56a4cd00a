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

    /// Filled with its tone.
    public static let solid: Style = Style(description: "solid")
    /// Coloured text and an icon with no fill, for screens that have many badges.
    public static let subtle: Style = Style(description: "subtle")

    /// Every style. A later version may add more.
    public static let allCases: [Style] = [.solid, .subtle]
  }

  private let title: String
  private let tone: Tone?
  private let style: Style
  private let icon: Icon?

  /// Creates a badge. With no tone it is neutral.
  public init(_ title: String, tone: Tone? = nil, style: Style = .solid, icon: Icon? = nil) {
    self.title = title
    self.tone = tone
    self.style = style
    self.icon = icon ?? tone.flatMap(Icon.init(status:)) ?? (style == .subtle ? .dot : nil)
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: title.cellWidth + (icon == nil ? 0 : 2) + (style == .solid ? 2 : 0), height: 1)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    canvas.addControl(Control(.status, label: title, value: tone?.name ?? ""))
    var row = canvas[row: 0]
    if style == .solid {
      let fill = tone.map(Ground.fill) ?? canvas.neutralFill(in: environment)
      let shape: ButtonShape = environment.theme.components.buttonShape == .pill ? .pill : .block
      row = Capsule(fill: fill, shape: shape, environment: environment).draw(on: row)
    }
    let ink = tone.map(Ink.tone) ?? .muted
    if let icon { row.draw(mark: icon.glyph(in: environment), ink: ink) }
    row.inset(by: Insets(leading: icon == nil ? 0 : 2)).draw(title, alignment: .leading, ink: ink)
  }
}
