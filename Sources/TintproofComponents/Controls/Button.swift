import Tintproof
import TintproofViews

/// Starts an action on Enter, Space or a click. Use one primary button per screen.
///
/// ```swift
/// Button("Continue", trailingIcon: .arrowRight) { print("onwards") }
/// Button("Delete", variant: .destructive) { print("gone") }.size(.small)
/// ```
///
/// To change how buttons look, write a ``ButtonStyle``.
public struct Button: CanvasView {
  private var face: ButtonFace
  private let action: @MainActor () -> Void

  /// Creates a button.
  public init(
    _ title: String, variant: Variant = .primary, icon: Icon? = nil, trailingIcon: Icon? = nil,
    action: @escaping @MainActor () -> Void
  ) {
    face = ButtonFace(title: title, variant: variant, icon: icon, trailingIcon: trailingIcon)
    self.action = action
  }

  /// Creates a button whose label is any view. On a fill, every ink takes the fill's label colour.
  ///
  /// ```swift
  /// Button(action: { print("paid") }) { Text("Pay ") + Text("$48.00").italic() }
  /// ```
  ///
  /// Tests and assistive tools know the button by the words of the label that are on the screen.
  /// `accessibilityLabel(_:)` gives it a fixed name.
  public init(
    variant: Variant = .primary, action: @escaping @MainActor () -> Void,
    @ViewBuilder label: () -> some View
  ) {
    face = ButtonFace(title: "", variant: variant, customLabel: CustomButtonLabel(label()))
    self.action = action
  }

  /// Sets the size. By default it is small at the compact density, and otherwise medium.
  public func size(_ size: ControlSize) -> Button { with(\.face.controlSize, size) }

  /// Makes the button as wide as its container.
  public func fullWidth(_ isOn: Bool = true) -> Button { with(\.face.isFullWidth, isOn) }

  /// Shows a spinner and ignores presses. The button keeps the focus.
  public func loading(_ isOn: Bool = true) -> Button { with(\.face.isLoading, isOn) }

  /// The button as a line of a menu, which has room only for the words of a custom label.
  var command: Command {
    let line = face.customLabel?.content.rendered(size: Size(width: 80, height: 1)).lines.first
    let title = line?.split(separator: " ").joined(separator: " ") ?? face.title
    return Command(title, icon: face.icon, action: action)
      .destructive(face.variant == .destructive).disabled(face.isLoading)
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    styledBody(in: context)?.size(fitting: limit)
      ?? face(in: context).size(fitting: limit, in: context)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    if face.isFullWidth && axis == .horizontal { return .flexible }
    return styledBody(in: context)?.sizing(along: axis)
      ?? face(in: context).sizing(along: axis, in: context)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let control = Control(
      .button, label: face.title, value: face.isLoading ? environment.localized(.busy) : "")
    let inside = canvas.addPressable(
      control, hint: environment.localized(.press), keys: [.enter, .space]
    ) { [isLoading = face.isLoading, action] in
      if !isLoading { action() }
    }
    if let body = styledBody(in: context) { return body.draw(on: inside) }
    face(in: context).draw(on: inside, in: context)
  }

  private func face(in context: ViewContext) -> ButtonFace {
    face.with { $0.isFocused = context.isFocused }
  }

  private func styledBody(in context: ViewContext) -> Subview? {
    context.styledBody(
      for: ButtonStyleConfiguration(
        face: face(in: context), size: face.size(in: context.environment),
        isEnabled: context.environment.isEnabled))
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
