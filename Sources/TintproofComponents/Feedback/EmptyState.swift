import Tintproof
import TintproofViews

/// Says why there is nothing to show, and what to do about it.
///
/// ```swift
/// EmptyState("No deploys yet", message: "Push to main to start one.", icon: .add) {
///   Button("Deploy now") { print("deploying") }
/// }
/// ```
public struct EmptyState<Actions: View>: View {
  private let title: String
  private let message: String?
  private let icon: Icon?
  private let tone: Tone?
  private let actions: Actions

  /// Creates the view, centred in its container. A status tone adds its icon.
  public init(
    _ title: String, message: String? = nil, icon: Icon? = nil, tone: Tone? = nil,
    @ViewBuilder actions: () -> Actions = { EmptyView() }
  ) {
    self.title = title
    self.message = message
    self.tone = tone
    self.actions = actions()
    self.icon = icon ?? tone.flatMap(Icon.init(status:))
  }

  public var body: some View {
    VStack(alignment: .center, spacing: .md) {
      VStack(alignment: .center) {
        if let icon { icon.foreground(tone.map(Ink.tone) ?? .muted) }
        Text(title).bold().multilineTextAlignment(.center)
        if let message { Text(message).multilineTextAlignment(.center).foreground(.muted) }
      }
      .frame(maxWidth: 44)
      .status(title, message: message)
      if Actions.self != EmptyView.self { HStack { actions } }
    }
    .frame(width: .fill, height: .fill, alignment: .center)
  }
}
