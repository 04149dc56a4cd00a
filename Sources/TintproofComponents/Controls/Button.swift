import Tintproof
import TintproofViews

/// Starts an action on Enter, Space or a click. Use one primary button per screen.
///
/// ```swift
/// Button("Continue", trailingIcon: .arrowRight) { print("onwards") }
/// Button("Delete", variant: .destructive) { print("gone") }.size(.small)
/// ```
public struct Button: CanvasView {
  private let title: String
  private let variant: Variant
  private let icon: Icon?
  private let trailingIcon: Icon?
  private let action: @MainActor () -> Void
  private var controlSize: ControlSize?
  private var isFullWidth: Bool = false
  private var isLoading: Bool = false

  /// Creates a button.
  public init(
    _ title: String, variant: Variant = .primary, icon: Icon? = nil, trailingIcon: Icon? = nil,
    action: @escaping @MainActor () -> Void
  ) {
    self.title = title
    self.variant = variant
    self.action = action
    self.icon = icon
    self.trailingIcon = trailingIcon
  }

  /// Sets the size. By default it is small at the compact density, and otherwise medium.
  public func size(_ size: ControlSize) -> Button { with(\.controlSize, size) }

  /// Makes the button as wide as its container.
  public func fullWidth(_ isOn: Bool = true) -> Button { with(\.isFullWidth, isOn) }

  /// Shows a spinner and ignores presses. The button keeps the focus.
  public func loading(_ isOn: Bool = true) -> Button { with(\.isLoading, isOn) }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    let environment = context.environment
    let isTall = size(in: environment) == .large && variant != .plain
    return Size(
      width: labelWidth(in: environment) + 2 * margin(in: environment), height: isTall ? 3 : 1)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    isFullWidth && axis == .horizontal ? .flexible : .content
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let control = Control(
      .button, label: title, value: isLoading ? environment.localized(.busy) : "")
    canvas.addPressable(control, hint: environment.localized(.press), keys: [.enter, .space]) {
      if !isLoading { action() }
    }
    let row = variant == .plain ? canvas : capsule(on: canvas, in: context).draw(on: canvas)
    if context.isFocused {
      row.draw(mark: "▸", stroke: .focus)
      row.draw(mark: "◂", at: row.lastColumn.origin, stroke: .focus)
    }
    let room = row.bounds.inset(by: Insets(columns: 1, rows: 0))
    let label = Size(width: labelWidth(in: environment), height: 1).clamped(to: room.size)
    drawLabel(on: row[Alignment.top.place(label, in: room)], in: context)
  }

  private func drawLabel(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let ink: Ink = variant == .plain ? .link : .text
    let leading =
      isLoading
      ? Spinner.glyph(on: canvas, in: context)
      : leadingIcon(in: environment)?.glyph(in: environment)
    if let leading { canvas.draw(mark: leading, ink: ink) }
    if let trailingIcon {
      canvas.draw(mark: trailingIcon.glyph(in: environment), at: canvas.lastColumn.origin, ink: ink)
    }
    let style = environment.theme.typography.label
    var attributes = style.attributes
    if context.isFocused { attributes.insert(.bold) }
    if variant == .plain { attributes.insert(.underline) }
    canvas.inset(by: Insets(leading: leading == nil ? 0 : 2, trailing: trailingIcon == nil ? 0 : 2))
      .draw(style.apply(to: title), alignment: .leading, ink: ink, attributes: attributes)
  }

  private func capsule(on canvas: Canvas, in context: ViewContext) -> Capsule {
    let environment = context.environment
    let shape = environment.theme.components.buttonShape
    let neutral = shape == .bracket ? nil : canvas.neutralFill(in: environment)
    let fill: Ground? =
      switch variant {
      case _ where !environment.isEnabled: neutral
      case .primary: .fill(.primary)
      case .destructive: .fill(.error)
      default: context.isFocused ? .selection : neutral
      }
    return Capsule(fill: fill, shape: shape, environment: environment)
  }

  /// Without colour a destructive button would look like a primary one.
  private func leadingIcon(in environment: EnvironmentValues) -> Icon? {
    icon ?? (variant == .destructive && !environment.paintsSurfaces ? .error : nil)
  }

  private func size(in environment: EnvironmentValues) -> ControlSize {
    controlSize ?? (environment.density == .compact ? .small : .medium)
  }

  /// The cells at each side of the label: the end cap, the focus mark and any padding.
  private func margin(in environment: EnvironmentValues) -> Int {
    if variant == .plain { return 1 }
    switch size(in: environment) {
    case .small: return 2
    case .large: return 4
    default: return 3
    }
  }

  private func labelWidth(in environment: EnvironmentValues) -> Int {
    environment.theme.typography.label.apply(to: title).cellWidth
      + (isLoading || leadingIcon(in: environment) != nil ? 2 : 0) + (trailingIcon == nil ? 0 : 2)
  }
}

extension Button {
  /// The visual emphasis of a button.
  public struct Variant: Hashable, Sendable, CaseIterable, CustomStringConvertible {
    /// The name, such as `primary`.
    public let description: String

    /// The main action, filled with the brand colour.
    public static let primary: Variant = Variant(description: "primary")
    /// Any other action.
    public static let secondary: Variant = Variant(description: "secondary")
    /// A destructive action, such as deleting data.
    public static let destructive: Variant = Variant(description: "destructive")
    /// A minor action that looks like a link.
    public static let plain: Variant = Variant(description: "plain")

    /// Every variant. A later version may add more.
    public static let allCases: [Variant] = [.primary, .secondary, .destructive, .plain]
  }

  /// The size of a button.
  public struct ControlSize: Hashable, Sendable, CaseIterable, CustomStringConvertible {
    /// The name, such as `small`.
    public let description: String

    /// One row, with a cell at each side of the title.
    public static let small: ControlSize = ControlSize(description: "small")
    /// One row, with two cells at each side.
    public static let medium: ControlSize = ControlSize(description: "medium")
    /// Three rows.
    public static let large: ControlSize = ControlSize(description: "large")

    /// Every size. A later version may add more.
    public static let allCases: [ControlSize] = [.small, .medium, .large]
  }
}
