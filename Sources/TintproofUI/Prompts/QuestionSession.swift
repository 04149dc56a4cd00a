import Tintproof
@_spi(Package) import TintproofComponents
import TintproofViews

/// Runs one question as an inline app, and keeps its answer.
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
      try await AppReader(content: view).runInline(store: store, options: options) { app in
        self.cancel(app)
        return true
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

  @ViewBuilder
  private func view(in app: AppActions) -> some View {
    if isLineByLine {
      // The typed line is already in the scrollback, and a screen reader would say it twice.
      question.plainForm { self.end(with: $0, app.quit) }
    } else {
      question.liveView { answer, summary in self.end(with: answer) { app.quit(leaving: summary) } }
        .onKey(.escape) { self.cancel(app) }
    }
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
