import Tintproof
import TintproofViews

/// What one inline run leaves for the next, so that prompts in a row start at once, look alike and
/// lose no keys.
@MainActor
struct InlineMemory {
  static var shared: InlineMemory = InlineMemory()

  /// What the terminal has said about itself.
  var replies: InputReader.Replies?
  /// Whether it has let a query go unanswered, and has never answered one.
  var isSilent: Bool = false
  var depth: DetectedDepth?
  /// Keys and pastes that have been read, but that no view has used.
  var typeahead: [Event] = []
}
