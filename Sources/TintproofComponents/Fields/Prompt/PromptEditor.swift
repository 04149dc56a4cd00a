import Tintproof
import TintproofViews

/// The message box of a chat. It grows with its text, and has history and completion.
///
/// Enter sends the message and empties the box. Alt-Enter or Shift-Enter starts a new line. Up on
/// the first row and Down on the last go through the messages that were sent.
///
/// ```swift
/// @State var draft = ""
/// PromptEditor(text: $draft, placeholder: "Ask about this repository") { print($0) }
///   .completions { word in
///     ["/clear", "/review"].filter { $0.hasPrefix(word) }.map { PromptEditor.Completion($0) }
///   }
/// ```
public struct PromptEditor: View {
  /// A text that can replace the word at the cursor. Return these from
  /// ``PromptEditor/completions(_:)``.
  ///
  /// ```swift
  /// let clear = PromptEditor.Completion("/clear", detail: "Start a new conversation")
  /// ```
  public struct Completion: Hashable, Sendable {
    /// What replaces the whole word, with any `/` or `@` that starts it.
    public var text: String
    /// A few words that the list shows beside the text.
    public var detail: String?

    /// Creates a completion.
    public init(_ text: String, detail: String? = nil) {
      self.text = text
      self.detail = detail
    }
  }

  private var input: PromptInput

  @Environment(\.previewsPopups) private var previewsPopups: Bool

  /// Creates an editor as wide as its container.
  ///
  /// - Parameters:
  ///   - label: The name on the box, if any.
  ///   - text: The message being written.
  ///   - placeholder: What shows while there is no text.
  ///   - maximumRows: How far the box grows before its text scrolls.
  ///   - onSend: Gets each message, without the white space at its end. It is never empty.
  public init(
    _ label: String = "", text: Binding<String>, placeholder: String = "", maximumRows: Int = 8,
    onSend: @escaping @MainActor (String) -> Void
  ) {
    input = PromptInput(
      label: label, text: text, placeholder: placeholder, maximumRows: max(maximumRows, 1),
      onSend: onSend)
  }

  /// Keeps the sent messages in `messages`, oldest first, so that the app can store them. Without
  /// this, the editor keeps them for as long as it is on the screen.
  public func history(_ messages: Binding<[String]>) -> PromptEditor {
    with(\.input.history, messages)
  }

  /// Offers completions in a list while a word is typed.
  ///
  /// `candidates` gets the text from the last white space to the cursor, which is never empty, and
  /// returns what to list, best first. It runs for each frame, so it should only filter what the app
  /// has loaded. A space follows an accepted completion, unless that ends in `/` like a folder.
  public func completions(_ candidates: @escaping @MainActor (_ word: String) -> [Completion])
    -> PromptEditor
  {
    with(\.input.candidates, candidates)
  }

  /// Stops Enter from sending, such as while a reply arrives. The text stays, and can be edited.
  public func sendDisabled(_ isDisabled: Bool = true) -> PromptEditor {
    with(\.input.isSendDisabled, isDisabled)
  }

  public var body: some View {
    let previewed = previewsPopups ? input.completions(in: TextBuffer(input.text.wrappedValue)) : []
    if previewed.isEmpty {
      input
    } else {
      Presentation(base: input, isPresented: .constant(false), style: .popup(fillsAnchor: false)) {
        Panel(content: CompletionList(completions: previewed, selected: 0) { _ in })
      }
    }
  }
}
