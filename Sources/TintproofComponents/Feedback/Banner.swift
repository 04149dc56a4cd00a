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
    .padding(Insets(leading: 2, trailing: 1))
    .drawing { canvas, content, _ in
      let strip = canvas.containerFill.map(canvas.painted) ?? canvas
      strip.fill(
        Rect(x: 0, y: 0, width: 1, height: strip.size.height), with: "▎", stroke: .tone(tone))
      content.draw(on: strip.addControl(Control(.status, label: title, value: message ?? "")))
    }
  }
}
