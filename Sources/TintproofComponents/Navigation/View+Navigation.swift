import TintproofViews

extension View {
  /// Names the screen that the view is in, for the breadcrumb of its ``NavigationStack``.
  ///
  /// ```swift
  /// NavigationStack { Text("Next invoice: 1 March").navigationTitle("Billing") }
  /// ```
  public func navigationTitle(_ title: String) -> some View {
    Declaring(content: self) { screen in
      if screen.acceptsTitle { screen.declarations?.titles[screen.id] = title }
    }
  }

  /// Says which view the ``NavigationStack`` around this one shows for values of a type.
  ///
  /// Put it on the stack's root view, or on any screen before the one that needs it. Do not put it
  /// on a row of a list, because rows that are out of sight are not built.
  ///
  /// ```swift
  /// NavigationStack {
  ///   NavigationLink("Deploy 482", value: 482)
  ///     .navigationDestination(for: Int.self) { Text("Deploy \($0) is live") }
  /// }
  /// ```
  public func navigationDestination<Value: Hashable>(
    for type: Value.Type, @ViewBuilder destination: @escaping (Value) -> some View
  ) -> some View {
    Declaring(content: self) { screen in
      screen.declarations?.destinations[ObjectIdentifier(type)] = { value in
        (value as? Value).map { AnyView(destination($0)) }
      }
    }
  }
}

/// What the views of a stack have said in one drawing. Screens are built from the root upwards, so
/// each finds the destinations of those before it.
@MainActor
final class NavigationDeclarations {
  var titles: [Int: String] = [:]
  fileprivate var destinations: [ObjectIdentifier: (Any) -> AnyView?] = [:]

  func view(for destination: Navigator.Destination) -> AnyView {
    switch destination {
    case .view(let linked):
      return linked.content()
    case .value(let value):
      let type = type(of: value.base)
      return destinations[ObjectIdentifier(type)]?(value.base) ?? AnyView(notice(missing: type))
    }
  }

  /// This is a mistake in the app, so the words are for its developer.
  private func notice(missing type: Any.Type) -> some View {
    EmptyState(
      "No destination for \(type)",
      message: "Add .navigationDestination(for: \(type).self) to a view inside the stack.",
      icon: .error, tone: .error)
  }
}

/// The screen that a view is in. The references are weak, because a destination's closure may hold
/// a view, and so its environment.
@MainActor
struct NavigationScope {
  weak var navigator: Navigator?
  weak var declarations: NavigationDeclarations?
  var id: Int = Navigator.rootID
  /// False in a tab that is not showing.
  var acceptsTitle: Bool = true
}

extension EnvironmentValues {
  var navigationScope: NavigationScope {
    get { self[NavigationScopeKey.self] }
    set { self[NavigationScopeKey.self] = newValue }
  }
}

private enum NavigationScopeKey: EnvironmentKey {
  static let defaultValue: NavigationScope = NavigationScope()
}

/// Tells the stack something when the view is built, and leaves the layout as it is.
private struct Declaring: View {
  private let content: AnyView
  private let declare: (NavigationScope) -> Void

  @Environment(\.navigationScope) private var scope: NavigationScope

  init(content: some View, declare: @escaping (NavigationScope) -> Void) {
    self.content = AnyView(content)
    self.declare = declare
  }

  var body: AnyView {
    declare(scope)
    return content
  }
}
