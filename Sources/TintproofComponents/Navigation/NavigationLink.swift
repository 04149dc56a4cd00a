import Tintproof
import TintproofViews

/// A row that opens a screen of the ``NavigationStack`` around it, on Enter, Space or a click.
/// Outside a stack it is disabled.
///
/// ```swift
/// NavigationLink("Billing") { Text("Next invoice: 1 March") }
/// NavigationLink(value: 482) { HStack { Text("Deploy 482"); Badge("Live") } }
/// ```
public struct NavigationLink: View {
  private enum Target {
    case value(AnyHashable?)
    case view(() -> AnyView)
  }

  private let title: String?
  private let label: AnyView
  private let target: Target

  @State private var linked: LinkedView = LinkedView()
  @Environment(\.navigationScope) private var scope: NavigationScope

  /// Creates a link to a view, which is built only while it is open. `title` also names the screen,
  /// unless that has a title of its own.
  public init(_ title: String, @ViewBuilder destination: @escaping () -> some View) {
    self.init(title, label: Text(title).lineLimit(1), target: .view { AnyView(destination()) })
  }

  /// Creates a link to a view, with any view as its label.
  public init(
    @ViewBuilder destination: @escaping () -> some View, @ViewBuilder label: () -> some View
  ) {
    self.init(nil, label: CustomButtonLabel(label()), target: .view { AnyView(destination()) })
  }

  /// Creates a link to the destination that is declared for the type of `value`. A link to `nil` is
  /// disabled.
  public init(_ title: String, value: (some Hashable)?) {
    self.init(title, label: Text(title).lineLimit(1), target: .value(value.map { AnyHashable($0) }))
  }

  /// Creates a link to a value, with any view as its label.
  public init(value: (some Hashable)?, @ViewBuilder label: () -> some View) {
    self.init(nil, label: CustomButtonLabel(label()), target: .value(value.map { AnyHashable($0) }))
  }

  private init(_ title: String?, label: some View, target: Target) {
    self.title = title
    self.label = AnyView(label)
    self.target = target
  }

  public var body: some View {
    let destination = renewedDestination()
    return LinkRow(title: title, label: label) { [weak navigator = scope.navigator, title] in
      if let destination { navigator?.push(destination, title: title) }
    }
    .disabled(destination == nil || scope.navigator == nil)
  }

  private func renewedDestination() -> Navigator.Destination? {
    switch target {
    case .value(let value):
      return value.map(Navigator.Destination.value)
    case .view(let content):
      linked.content = content
      return .view(linked)
    }
  }
}

/// A label between the gutter of a list's row and a mark that points onwards.
private struct LinkRow: CanvasView {
  let title: String?
  let label: AnyView
  let open: @MainActor () -> Void

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let insets = insets(in: context.environment)
    return context.subview(label).size(fitting: limit.inset(by: insets)).outset(by: insets)
  }

  /// Links in one column are equally wide, so their marks line up.
  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    guard axis == .horizontal else { return .content }
    return context.subview(label).sizing(along: axis).isGreedy ? .flexible : .stretch
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let inside = canvas.addPressable(
      Control(.link, label: title ?? ""), hint: environment.localized(.open),
      keys: [.enter, .space], action: open)
    // In the selected row of a list, the list has the focus, and passes on an Enter that it does
    // not use.
    if canvas.ground.role == .selection {
      canvas.listen(keys: [KeyBinding([.enter], environment.localized(.open), action: open)])
    }
    let row = context.isFocused ? inside.painted(environment.selectionGround) : inside
    if context.isFocused { row.draw(mark: .cursor, stroke: .focus) }
    context.subview(label)
      .draw(on: row.inset(by: insets(in: environment)), alignment: .topLeading)
    row.draw(mark: .next, at: Point(x: row.size.width - 2, y: 0), ink: .muted)
  }

  private func insets(in environment: EnvironmentValues) -> Insets {
    Insets(leading: environment.metrics.rowGutter, trailing: environment.metrics.columnGap + 2)
  }
}
