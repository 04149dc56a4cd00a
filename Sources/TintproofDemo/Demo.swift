import TintproofUI

/// The sample app: a small cloud console and three tools, built from the public API alone.
public struct Demo: View {
  /// The app's screens.
  public enum Screen: String, CaseIterable, Sendable {
    /// A form.
    case signUp = "sign-up"
    /// A table.
    case dashboard
    /// A git client.
    case review
    /// A chat assistant.
    case assistant
    /// A process monitor.
    case monitor
    /// A view that draws itself.
    case profile
    /// The preferences.
    case settings
  }

  @State private var model: DemoModel
  private let isStandalone: Bool

  /// Creates the whole app.
  public init(store: ThemeStore) {
    _model = State(wrappedValue: DemoModel(store: store, screen: .signUp))
    isStandalone = true
  }

  /// Creates the app inside another one, which provides the key hints and the quit key.
  public init(store: ThemeStore, embeddedAt screen: Screen) {
    _model = State(wrappedValue: DemoModel(store: store, screen: screen))
    isStandalone = false
  }

  public var body: some View {
    Group {
      if isStandalone { Window(model: model) } else { Screens(model: model, scrolls: false) }
    }
    .transformEnvironment { [density = model.density, language = model.language] in
      if let density { $0.density = density }
      if let language { $0.locale = language }
    }
  }
}

/// The header and the key hints around the screens.
private struct Window: View {
  let model: DemoModel

  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    VStack {
      HStack {
        Text(model.account.company).bold().lineLimit(1)
        Spacer()
        Text(environment.theme.name).lineLimit(1)
      }
      .padding(.horizontal).background(.fill(.primary))
      Screens(model: model, scrolls: true).padding([.horizontal, .top]).frame(height: .fill)
      KeyHints().pinning("q").padding(.horizontal).background(.surface)
    }
    .keyHelp()
    .reservingFooter()
    .onKey("q", label: environment.localized(Strings.quit)) { environment.app.quit() }
  }
}

private struct Screens: View {
  @Bindable var model: DemoModel
  let scrolls: Bool

  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    Tabs(selection: $model.screen) {
      tab(Strings.signUp, .signUp) { SignUpScreen(model: model) }
      tab(Strings.dashboard, .dashboard) { DashboardScreen(model: model) }
      pane(Strings.review, .review) { ReviewScreen(repository: model.repository) }
      pane(Strings.assistant, .assistant) { AssistantScreen(conversation: model.conversation) }
      pane(Strings.monitor, .monitor) { MonitorScreen(machine: $model.machine) }
      tab(Strings.profile, .profile) {
        model.profile.aside(environment.localized(Strings.plan)) { usage }
      }
      tab(Strings.settings, .settings) { SettingsScreen(model: model) }
    }
    .identifier("screens")
    .toasts($model.toasts)
  }

  @ViewBuilder
  private var usage: some View {
    ProgressBar(environment.localized(Strings.seats), value: 18, total: 25)
    ProgressBar(environment.localized(Strings.requests), value: 1.28, total: 2)
    ProgressBar(environment.localized(Strings.storage), value: 46, total: 50, tone: .warning)
  }

  /// A tab whose content fills the room and scrolls by itself. As an overlay it asks for no height
  /// of its own, so it keeps to the window even when the app is embedded in a scroll view.
  private func pane(_ title: Phrase, _ screen: Demo.Screen, content: @escaping () -> some View)
    -> Tab<Demo.Screen>
  {
    Tab(environment.localized(title), value: screen) {
      Text("").frame(width: .fill, height: 16).frame(height: .fill)
        .overlay(alignment: .topLeading) { content().padding(.top) }
    }
  }

  private func tab(_ title: Phrase, _ screen: Demo.Screen, content: @escaping () -> some View)
    -> Tab<Demo.Screen>
  {
    Tab(environment.localized(title), value: screen) {
      // The dashboard's table does its own scrolling.
      if scrolls && screen != .dashboard {
        ScrollView { content().padding(.top).frame(width: .fill) }
      } else {
        content().padding(.top)
      }
    }
  }
}
