import Tintproof
import TintproofViews

/// A bar of titles over one of several views. Only the selected tab is built, so keep any state
/// that must outlast a switch outside it.
///
/// ```swift
/// @State var tab = "logs"
/// Tabs(selection: $tab) {
///   Tab("Logs", value: "logs") { Text("Build finished") }
///   Tab("Alerts", value: "alerts", badge: 3) { Text("Disk nearly full") }
/// }
/// ```
public struct Tabs<Value: Hashable>: View {
  private let selection: Binding<Value>
  private let tabs: [Tab<Value>]

  @Environment(\.self) private var environment: EnvironmentValues

  /// Creates the tabs. While the selection matches none of them, the first shows.
  public init(selection: Binding<Value>, @ElementBuilder<Tab<Value>> tabs: () -> [Tab<Value>]) {
    (self.selection, self.tabs) = (selection, tabs())
  }

  public var body: some View {
    if !tabs.isEmpty {
      let selected = tabs.firstIndex { $0.value == selection.wrappedValue } ?? 0
      let bar = TabBar(tabs: tabs, selected: selected) { selection.wrappedValue = tabs[$0].value }
      VStack(spacing: .sm) {
        bar
        tabs[selected].content().id(tabs[selected].value)
      }
      .keyBindings(bar.keys(back: "[", onward: "]", isHint: false, in: environment))
    }
  }
}

/// One title of ``Tabs``, and the view that it shows.
@MainActor
public struct Tab<Value: Hashable> {
  let title: String
  let value: Value
  let badge: String?
  let content: () -> AnyView

  /// Creates a tab. A `badge` above zero shows after the title.
  public init(
    _ title: String, value: Value, badge: Int = 0,
    @ViewBuilder content: @escaping () -> some View = { EmptyView() }
  ) {
    (self.title, self.value) = (title, value)
    self.badge = badge > 999 ? "999+" : badge > 0 ? String(badge) : nil
    self.content = { AnyView(content()) }
  }

  var badgeWidth: Int { badge.map { $0.count + 1 } ?? 0 }

  /// The words, with a cell on each side for the highlight.
  var width: Int { title.cellWidth + badgeWidth + 2 }
}
