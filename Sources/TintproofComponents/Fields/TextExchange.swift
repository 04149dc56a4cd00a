import TintproofViews

/// Writes a field's edits to its binding, and tells apart the two ways in which an app changes text.
///
/// An app may reformat an edit, in the binding's setter or in `onChange`, and undo must survive
/// that. It may also load other text, such as the next record. Undo must then start afresh, or it
/// would write the old record's text into the new one.
@MainActor
final class TextExchange {
  /// How long after an edit is drawn a change still counts as reformatting it.
  private static let reformattingPeriod: Duration = .milliseconds(500)

  private var hasUndrawnEdit: Bool = false
  private var deadline: Duration?

  func write(_ text: String, to binding: Binding<String>) {
    guard text != binding.wrappedValue else { return }
    hasUndrawnEdit = true
    binding.wrappedValue = text
  }

  /// Call this before handling an event. What the app does after a new key is about that key.
  func receive(_ event: Event) {
    if case .key = event { deadline = nil }
  }

  /// Whether a change that the app has made by now reformats the last edit. Call it on every draw.
  func isReformatting(in context: ViewContext) -> Bool {
    if hasUndrawnEdit { deadline = context.time + Self.reformattingPeriod }
    hasUndrawnEdit = false
    if !context.isFocused { deadline = nil }
    return deadline.map { context.time <= $0 } ?? false
  }
}
