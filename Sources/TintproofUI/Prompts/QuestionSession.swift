import Tintproof
@_spi(Package) import TintproofComponents
import TintproofViews

/// Asks one question, and keeps its answer.
@MainActor
final class QuestionSession<Answer> {
  private let question: Question<Answer>
  private let isLineByLine: Bool
  private var answer: Answer?
  private var isOver: Bool = false

  init(_ question: Question<Answer>, isLineByLine: Bool) {
    self.question = question
    self.isLineByLine = isLineByLine
  }

  func run(store: ThemeStore, options: ViewOptions) async throws(PromptError) -> Answer {
    do {
      if isLineByLine {
        try await askLineByLine(store: store, options: options)
      } else {
        try await askInLiveRegion(store: store, options: options)
      }
    } catch is CancellationError {
      throw .cancelled
    } catch PlainFormError.endOfInput {
      if let answer = question.defaultAnswer { return answer }
      throw .unanswered(question: question.title, reason: "the input ended")
    } catch {
      throw .unanswered(question: question.title, reason: "\(error)")
    }
    guard let answer else { throw .cancelled }
    return answer
  }

  private func askInLiveRegion(store: ThemeStore, options: ViewOptions) async throws {
    let view = AppReader { [self] app in
      question.liveView { answer, summary in self.end(with: answer) { app.quit(leaving: summary) } }
        .onKey(.escape) { self.cancel(app) }
    }
    try await view.runInline(store: store, options: options) { app in
      self.cancel(app)
      return true
    }
  }

  /// It leaves no summary: the typed line is in the scrollback, and would be read out twice.
  private func askLineByLine(store: ThemeStore, options: ViewOptions) async throws {
    let terminal = StandardTerminal.current
    let view = AppReader { [self] app in question.plainForm { self.end(with: $0, app.quit) } }
    let session = PlainSession(
      view, store: store, options: terminal.prepare(store, options: options),
      explains: question.isForm)
    defer { session.host.close() }
    if question.isForm { try terminal.write(question.title.withVisibleControls + "\n") }
    let ending = try await session.run(on: terminal)
    if ending == .nothingToAsk { throw PlainFormError.noForm }
  }

  private func cancel(_ app: AppActions) {
    end(with: nil) { app.quit(leaving: QuestionSummary.cancelled(question.title)) }
  }

  /// Keys that arrive together may answer twice. Only the first answer counts.
  private func end(with answer: Answer?, _ quit: () -> Void) {
    guard !isOver else { return }
    isOver = true
    self.answer = answer
    quit()
  }
}

/// Builds its content with the actions of the app that shows it.
private struct AppReader<Content: View>: View {
  let content: (AppActions) -> Content

  @Environment(\.app) var app: AppActions

  var body: some View { content(app) }
}
