import Tintproof
import TintproofViews

/// A message that stays on the screen, with optional action buttons.
///
/// ```swift
/// Banner("Card expires soon", message: "Update it before 1 March.", tone: .warning)
/// ```
public struct Banner<Actions: View>: View {
  private let title: String
  private let message: String?
  private let tone: Tone
  private let actions: Actions

  @Environment(\.metrics) private var metrics: Metrics

  /// Creates a banner as wide as its container.
  public init(
    _ title: String, message: String? = nil, tone: Tone = .info,
    @ViewBuilder actions: () -> Actions = { EmptyView() }
  ) {
    self.title = title
    self.message = message
    self.tone = tone
    self.actions = actions()
  }

  public var body: some View {
    HStack {
      (Icon(status: tone) ?? .dot).foreground(.tone(tone))
      VStack {
        Text(title).bold()
        if let message { Text(message).foreground(.muted) }
      }
      .frame(width: .fill)
      actions.fixedSize()
    }
    .padding(Insets(leading: 1 + metrics.panelPadding, trailing: metrics.panelPadding))
    .drawing { canvas, content, context in
      let strip = fill(on: canvas, in: context.environment).map(canvas.painted) ?? canvas
      strip.fill(
        Rect(x: 0, y: 0, width: 1, height: strip.size.height), with: .sideBar, stroke: .tone(tone))
      content.draw(on: strip.addControl(Control(.status, label: title, value: message ?? "")))
    }
  }

  private func fill(on canvas: Canvas, in environment: EnvironmentValues) -> Ground? {
    let style = environment[BannerStyleKey.self] ?? environment.theme.components.bannerStyle
    guard style == .tinted, environment.paintsSurfaces else { return canvas.containerFill }
    return .surface(.tint(tone))
  }
}

extension View {
  /// Sets the style of the banners inside, in place of the theme's `components.bannerStyle`.
  ///
  /// ```swift
  /// Banner("The disk is nearly full", tone: .warning).bannerStyle(.tinted)
  /// ```
  public func bannerStyle(_ style: BannerStyle) -> some View {
    transformEnvironment { $0[BannerStyleKey.self] = style }
  }
}

private enum BannerStyleKey: EnvironmentKey {
  static var defaultValue: BannerStyle? { nil }
}
