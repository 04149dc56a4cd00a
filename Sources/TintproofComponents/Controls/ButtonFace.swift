import Tintproof
import TintproofViews

/// A ``Button`` as the theme draws it, with none of its behaviour.
struct ButtonFace: CanvasView {
  let title: String
  let variant: Button.Variant
  var icon: Icon?
  var trailingIcon: Icon?
  /// What is drawn in place of the title.
  var customLabel: CustomButtonLabel?
  var controlSize: Button.ControlSize?
  var isFullWidth: Bool = false
  var isLoading: Bool = false
  var isFocused: Bool = false

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let environment = context.environment
    let label = labelSize(in: context)
    let isTall = (size(in: environment) == .large || label.height > 1) && variant != .plain
    return label.outset(by: Insets(columns: margin(in: environment), rows: isTall ? 1 : 0))
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal && (isFullWidth || labelGrows(in: context)) ? .flexible : .content
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let row = variant == .plain ? canvas : capsule(on: canvas, in: context).draw(on: canvas)
    if isFocused {
      row.draw(mark: .focusLeading, stroke: .focus)
      row.draw(mark: .focusTrailing, at: row.lastColumn.origin, stroke: .focus)
    }
    let room = row.bounds.inset(by: Insets(columns: 1, rows: 0))
    var label = labelSize(in: context)
    if labelGrows(in: context) {
      label.width = max(label.width, canvas.size.width - 2 * margin(in: context.environment))
    }
    drawLabel(on: row[Alignment.top.place(label.clamped(to: room.size), in: room)], in: context)
  }

  private var ink: Ink { variant == .plain ? .link : .text }

  private func drawLabel(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let leading =
      isLoading
      ? Spinner.glyph(on: canvas, in: context)
      : leadingIcon(in: environment)?.glyph(in: environment)
    if let leading { canvas.draw(mark: leading, ink: ink) }
    if let trailingIcon {
      canvas.draw(mark: trailingIcon.glyph(in: environment), at: canvas.lastColumn.origin, ink: ink)
    }
    let words = canvas.inset(by: iconInsets(in: environment))
    if let custom = custom(in: context) { return custom.draw(on: words) }
    let style = environment.theme.typography.label
    var attributes = style.attributes
    if isFocused { attributes.insert(.bold) }
    if variant == .plain { attributes.insert(.underline) }
    words.draw(style.apply(to: title), alignment: .leading, ink: ink, attributes: attributes)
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
      default: isFocused ? .selection : neutral
      }
    return Capsule(fill: fill, shape: shape, environment: environment)
  }

  /// Without colour a destructive button would look like a primary one.
  private func leadingIcon(in environment: EnvironmentValues) -> Icon? {
    icon ?? (variant == .destructive && !environment.paintsSurfaces ? .error : nil)
  }

  func size(in environment: EnvironmentValues) -> Button.ControlSize {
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

  /// The room that the icons take, each with the gap between it and the words.
  private func iconInsets(in environment: EnvironmentValues) -> Insets {
    let width = 1 + environment.metrics.iconGap
    return Insets(
      leading: isLoading || leadingIcon(in: environment) != nil ? width : 0,
      trailing: trailingIcon == nil ? 0 : width)
  }

  /// A custom label is measured in unlimited room, so that it is cut, as a title is, and not wrapped.
  private func labelSize(in context: ViewContext) -> Size {
    let custom = custom(in: context)?
      .size(fitting: Size(width: Size.unbounded, height: Size.unbounded))
    let width = custom?.width ?? context.theme.typography.label.apply(to: title).cellWidth
    return Size(width: width, height: max(custom?.height ?? 1, 1))
      .outset(by: iconInsets(in: context.environment))
  }

  private func labelGrows(in context: ViewContext) -> Bool {
    custom(in: context)?.sizing(along: .horizontal).isGreedy ?? false
  }

  private func custom(in context: ViewContext) -> Subview? {
    customLabel.map { context.subview($0.foreground(ink).bold(isFocused)) }
  }
}

/// The label of a button that has no title. It gives the button its name.
struct CustomButtonLabel: WrapperView {
  let content: AnyView

  init(_ label: some View) {
    // A link or a badge in the label must not become a control of its own.
    content = AnyView(HStack { label }.inert())
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    context.subview(content).draw(on: canvas)
    canvas.labelControlWithDrawnText()
  }
}
