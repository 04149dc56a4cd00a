import Tintproof
import TintproofViews

/// A ``PromptEditor`` as it was last drawn, and the way that plain mode asks it.
@MainActor
struct MessagePrompt {
  let label: String
  /// The text in the box, which an empty line sends.
  let draft: String
  let isSendDisabled: Bool
  let completions: @MainActor (_ word: String) -> [PromptEditor.Completion]
  let setDraft: @MainActor (String) -> Void
  /// Does what Enter does.
  let send: @MainActor () -> Void
  let environment: EnvironmentValues

  /// Asks until there is a message. Returns `nil` at the end of the input.
  func answer(on console: PlainLines) async throws -> String? {
    let name = label.isEmpty ? environment.localized(.messageLabel) : label
    let shownDraft = draft.split(whereSeparator: \.isNewline).joined(separator: " ")
    var lines: [String] = []
    for _ in 0..<PlainLines.answerLimit {
      if lines.isEmpty {
        try console.write(name + (draft.isEmpty ? "" : " [\(shownDraft)]") + ": ")
      }
      guard let line = try await console.read(false) else {
        if lines.isEmpty { return nil }
        throw PlainFormError.endOfInput(field: name)
      }
      if line.hasSuffix("\\") {
        lines.append(String(line.dropLast()))
      } else if line.hasSuffix("\t") {
        try console.print(completionLines(for: line))
      } else {
        let message =
          lines.isEmpty && line.isEmpty ? draft : (lines + [line]).joined(separator: "\n")
        lines = []
        if !message.allSatisfy(\.isWhitespace) { return message }
      }
    }
    throw PlainFormError.endlessInput(field: name)
  }

  private func completionLines(for line: String) -> [String] {
    let word = line.split(whereSeparator: \.isWhitespace).last
    let found = word.map { completions(String($0)) } ?? []
    guard !found.isEmpty else { return [environment.localized(.noCompletions)] }
    let lines = found.map { "  " + $0.text + ($0.detail.map { ": " + $0 } ?? "") }
    return ChoiceList.shortened(lines, in: environment)
  }
}

extension EnvironmentValues {
  /// Each enabled ``PromptEditor`` calls this as it is drawn.
  var messageObserver: MessageObserverKey.Value {
    get { self[MessageObserverKey.self] }
    set { self[MessageObserverKey.self] = newValue }
  }
}

enum MessageObserverKey: EnvironmentKey {
  static let defaultValue: (@MainActor (MessagePrompt) -> Void)? = nil
}
