import TintproofText

/// The syntax state at the start of each line of a whole text, read as far as it is asked for.
@MainActor
final class SyntaxStates {
  /// Reading more lines than this in one frame would stall the app.
  private static let lineLimit: Int = 20_000

  private let language: CodeLanguage
  private var unread: Substring.UTF8View
  private var states: [CodeLanguage.State]

  /// Returns `nil` without the whole text, or for a language that is not built in.
  init?(of text: String?, highlighter: (any Highlighter)?) {
    guard let text, let language = highlighter as? CodeLanguage else { return nil }
    self.language = language
    unread = text[...].utf8
    states = [language.initialState]
  }

  /// The state before the line with this number, from 1, or `nil` if that is past the limit.
  func state(beforeLine number: Int) -> CodeLanguage.State? {
    guard (1...Self.lineLimit).contains(number) else { return nil }
    while states.count < number {
      var state = states[states.count - 1]
      let line = takeLine()
      if line.utf8.count <= HighlightCache.lineByteLimit {
        _ = language.spans(in: line, state: &state)
      }
      states.append(state)
    }
    return states[number - 1]
  }

  private func takeLine() -> Substring {
    let line = unread.prefix { $0 != UInt8(ascii: "\n") }
    unread = unread[line.endIndex...].dropFirst()
    return Substring(line.dropLast(line.last == UInt8(ascii: "\r") ? 1 : 0))
  }
}
