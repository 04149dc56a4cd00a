import TintproofUI

/// A chat assistant: a transcript that follows the reply as it arrives, above a message box.
struct AssistantScreen: View {
  @Bindable var conversation: Conversation

  @State private var position: ScrollPosition = .end
  @FocusState private var isTyping: Bool
  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    VStack(spacing: .md) {
      if conversation.turns.isEmpty {
        EmptyState(environment.localized(Strings.newChat)).frame(width: .fill, height: .fill)
      } else {
        ScrollView(position: $position) {
          LazyVStack(spacing: .md) { ForEach(conversation.turns) { TurnView(turn: $0) } }
        }
        .followsEnd()
      }
      editor
    }
    .defaultFocus($isTyping, true, priority: .userInitiated)
    .aside(environment.localized(Strings.context)) { context }
    .interceptKey(.pageUp) { position.offset.y -= position.visibleRows.count - 1 }
    .interceptKey(.pageDown) { position.offset.y += position.visibleRows.count - 1 }
    .keyBindings(conversation.isReplying ? [stop] : [])
    if conversation.isReplying {
      EmptyView().onTimer(every: .milliseconds(40)) { conversation.receive(words: 1) }
    }
  }

  private var stop: KeyBinding {
    KeyBinding([.escape], environment.localized(Strings.stop)) { conversation.stop() }
  }

  private var editor: some View {
    PromptEditor(
      text: $conversation.draft, placeholder: environment.localized(Strings.ask), maximumRows: 5
    ) { prompt in
      conversation.send(prompt)
      if environment.reducesMotion { conversation.receive(words: .max) }
      position = .end
    }
    .history($conversation.history)
    .completions { SampleReplies.completions(of: $0, in: environment) }
    .sendDisabled(conversation.isReplying).focused($isTyping).identifier("prompt")
  }

  @ViewBuilder
  private var context: some View {
    Gauge(
      environment.localized(Strings.tokens), value: conversation.tokens, in: 0...32_000,
      format: .number)
    VStack {
      ForEach(SampleRepository.changes.files, id: \.path) { file in
        let parts = file.path.split(separator: "/")
        HStack {
          Text(parts.last ?? "").lineLimit(1)
          Spacer()
          Text(parts.dropLast().last ?? "").foreground(.muted).lineLimit(1)
        }
      }
    }
  }
}

/// A message, the tool that it made the assistant run, and the answer.
private struct TurnView: View {
  let turn: Conversation.Turn

  @State private var isExpanded: Bool

  init(turn: Conversation.Turn) {
    self.turn = turn
    _isExpanded = State(wrappedValue: turn.tool?.hasFailed ?? false)
  }

  var body: some View {
    VStack(spacing: .md) {
      Text(turn.prompt).bold().padding(.horizontal).frame(width: .fill)
        .background(.tint(.primary))
      if let tool = turn.tool {
        DisclosureGroup(tool.command, detail: tool.summary, isExpanded: $isExpanded) {
          ANSIText(tool.output)
        }
      }
      Markdown(turn.answer).padding(.leading).frame(maxWidth: 78)
    }
  }
}

/// The turns so far, and what is left of the reply that is arriving.
@MainActor
@Observable
final class Conversation {
  struct Turn: Identifiable {
    let id: Int
    let prompt: String
    let tool: ToolRun?
    var answer: MarkdownDocument
  }

  var draft: String = ""
  var history: [String] = SampleReplies.opening.map(\.prompt)
  private(set) var turns: [Turn] = SampleReplies.opening
  private var pending: ArraySlice<Substring> = []

  var isReplying: Bool { !pending.isEmpty }
  var tokens: Double { Double(1_800 + turns.count * 4_700 - pending.count * 40) }

  func send(_ prompt: String) {
    guard prompt != "/clear" else { return turns.removeAll() }
    let reply = SampleReplies.reply(to: prompt)
    let answer = MarkdownDocument(isArriving: true)
    turns.append(Turn(id: turns.count, prompt: prompt, tool: reply.tool, answer: answer))
    pending = reply.text.split(separator: " ", omittingEmptySubsequences: false)[...]
  }

  func receive(words count: Int) {
    guard let last = turns.indices.last else { return }
    for word in pending.prefix(count) { turns[last].answer.append(String(word) + " ") }
    pending = pending.dropFirst(count)
    turns[last].answer.isArriving = isReplying
  }

  func stop() {
    pending = []
    receive(words: 0)
  }
}
