import TintproofUI

extension CatalogPage {
  static let prompt: CatalogPage = CatalogPage(
    "components/prompt", title: "Prompt",
    summary: "A message box that grows, with history and completion.",
    examples: [
      Example(
        "A conversation",
        code: """
          @State var draft = ""
          @State var sent: [String] = []
          PromptEditor(text: $draft) { print($0) }
            .history($sent)
          """
      ) { Conversation() },
      Example(
        "Completion",
        code: """
          @State var draft = ""
          PromptEditor(text: $draft) { print($0) }
            .completions { word in
              ["/review", "/revert", "/test"]
                .filter { $0.hasPrefix(word) }
                .map { PromptEditor.Completion($0) }
            }
          """
      ) {
        PromptEditor(text: .constant("/re")) { _ in }
          .completions(Conversation.completions).focusPreview().popupPreview()
      },
      Example("States") {
        VStack(spacing: .md) {
          Specimen("grown to three rows") {
            Live("Check two things:\n- the retry limit\n- the refund total") {
              PromptEditor(text: $0) { _ in }
            }
          }
          Specimen("sendDisabled(), while a reply arrives") {
            Live("Then add a test for it.") { PromptEditor(text: $0) { _ in }.sendDisabled() }
          }
        }
      },
      .keys([
        "enter": "send", "alt/shift+enter": "new line",
        "↑/↓": "move, then recall history", "tab, enter": "accept a completion",
        "esc": "close the completions", "ctrl+_, alt+_": "undo, redo",
      ]),
    ])
}

/// The last messages that were sent, above the editor.
private struct Conversation: View {
  @State private var draft: String = ""
  @State private var sent: [String] = [
    "Why is a declined card charged twice?", "/review @Sources/Checkout/Retry.swift",
  ]

  private static let candidates: [PromptEditor.Completion] = [
    .init("/clear", detail: "Start a new conversation"),
    .init("/release", detail: "Draft the release notes"),
    .init("/revert", detail: "Take back the last edit"),
    .init("/review", detail: "Look over the staged changes"),
    .init("/test", detail: "Run the tests"),
    .init("@README.md", detail: "2 KB"),
    .init("@Sources/Checkout/Cart.swift", detail: "6 KB"),
    .init("@Sources/Checkout/Retry.swift", detail: "3 KB"),
  ]

  static func completions(for word: String) -> [PromptEditor.Completion] {
    candidates.filter { $0.text.lowercased().hasPrefix(word.lowercased()) }
  }

  var body: some View {
    VStack {
      ForEach(sent.indices.suffix(2)) { index in
        HStack {
          Icon.check.foreground(.tone(.success))
          Text(sent[index].split(whereSeparator: \.isNewline).joined(separator: " "))
            .lineLimit(1).foreground(.muted)
        }
      }
    }
    PromptEditor(text: $draft, placeholder: "Ask, or type / or @", maximumRows: 5) { _ in }
      .history($sent).completions(Self.completions)
  }
}
