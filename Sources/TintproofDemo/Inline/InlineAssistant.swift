import TintproofUI

/// The assistant as an inline app. The transcript is the terminal's own scrollback, and only the
/// unfinished end of a reply and the message box are live.
public struct InlineAssistant: View {
  private let pace: Duration

  @State private var draft: String = ""
  @State private var reply: MarkdownStream = MarkdownStream()
  @State private var answering: Task<Void, Never>?
  @Environment(\.app) private var app: AppActions
  @Environment(\.self) private var environment: EnvironmentValues

  /// Creates an assistant whose replies arrive one word in each `pace`.
  public init(pace: Duration = .milliseconds(40)) {
    self.pace = pace
  }

  public var body: some View {
    VStack {
      indented(Markdown(reply))
      PromptEditor(
        text: $draft, placeholder: environment.localized(Strings.ask), maximumRows: 5, onSend: send
      )
      .completions {
        // The scrollback is the terminal's, so there is nothing to clear.
        SampleReplies.completions(of: $0, in: environment).filter { $0.text != "/clear" }
      }
      .sendDisabled(answering != nil).padding(.top, 1)
      KeyHints().padding(.leading, 2)
    }
    .frame(maxWidth: 80)
    .keyBindings([escape])
    .onDisappear { answering?.cancel() }
  }

  private var escape: KeyBinding {
    KeyBinding([.escape], environment.localized(answering == nil ? Strings.quit : Strings.stop)) {
      if let answering { answering.cancel() } else { app.quit() }
    }
  }

  private func send(_ prompt: String) {
    app.print(Message(text: prompt).padding(.vertical, 1))
    let (tool, text) = SampleReplies.reply(to: prompt)
    if let tool { app.print(indented(ToolLog(run: tool)).padding(.bottom, 1)) }
    answering = Task {
      for word in text.split(separator: " ", omittingEmptySubsequences: false) {
        if !environment.reducesMotion { try? await Task.sleep(for: pace) }
        if Task.isCancelled { break }
        if let finished = reply.append(word + " ") { app.print(indented(finished)) }
      }
      app.print(indented(reply.finish()))
      answering = nil
    }
  }

  private func indented(_ view: some View) -> some View {
    view.padding(.leading, 2).frame(maxWidth: 80)
  }
}

private struct Message: View {
  let text: String

  var body: some View {
    Text(text).bold().padding(.horizontal, 2).frame(width: .fill).background(.tint(.primary))
      .frame(maxWidth: 80)
  }
}

private struct ToolLog: View {
  let run: ToolRun

  var body: some View {
    VStack {
      Text(run.command).bold() + Text("   \(run.summary)").foreground(.muted)
      ANSIText(run.output)
    }
  }
}
