import Tintproof
import TintproofViews

/// A brief message that goes by itself and never takes the focus.
///
/// ```swift
/// @State var toasts: [Toast] = []
/// Button("Save") { toasts.append(Toast("Saved", tone: .success)) }.toasts($toasts)
/// ```
public struct Toast: View, Identifiable {
  /// Tells this toast from every other, even one with the same words.
  public nonisolated let id: Int
  /// What happened, in a few words.
  public let title: String

  let duration: Duration?
  private let message: String?
  private let tone: Tone

  private static var made: Int = 0

  /// Creates a toast that shows for `duration`, or until it is dismissed if that is `nil`.
  public init(
    _ title: String, message: String? = nil, tone: Tone = .info, duration: Duration? = .seconds(4)
  ) {
    Self.made += 1
    (id, self.title, self.message, self.tone) = (Self.made, title, message, tone)
    self.duration = duration.map { min($0, .seconds(86_400)) }
  }

  public var body: some View {
    Panel(stroke: .tone(tone), content: words).foreground(.text)
  }

  private var words: some View {
    HStack {
      (Icon(status: tone) ?? .dot).foreground(.tone(tone))
      VStack {
        Text(title).bold().lineLimit(2)
        if let message { Text(message).lineLimit(4).foreground(.muted) }
      }
      .frame(width: .fill)
      Icon.close.foreground(.muted)
    }
    .padding(Insets(columns: 1, rows: 0))
    .status(title, message: message)
  }
}
