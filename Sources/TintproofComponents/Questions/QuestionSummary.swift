import Tintproof
import TintproofViews

/// The one line that a question leaves in the scrollback: a mark, its title and its answer.
@_spi(Package)
public struct QuestionSummary: CanvasView {
  enum Outcome {
    /// As many as fit are shown, and the rest are counted.
    case answers([String], separator: String = ", ")
    case phrase(Phrase)
    case secret
    case cancelled
  }

  let title: String
  let outcome: Outcome

  /// The columns of the mark and the space after it.
  static let indent: Int = 2
  /// The columns between a title and its answer.
  static let gap: Int = 3
  /// Every secret is drawn this long, so that its length stays secret too.
  private static let maskLength: Int = 8

  /// The columns that a title takes in a line of `width`. A question cannot know the titles of later
  /// ones, so short titles are all padded to one width, unless the line is narrow.
  static func titleColumns(for titleWidth: Int, inLineOf width: Int) -> Int {
    titleWidth > 0 && width >= 60 ? max(titleWidth, 14) : titleWidth
  }

  /// The line of a question that was not answered.
  public static func cancelled(_ title: String) -> QuestionSummary {
    QuestionSummary(title: title, outcome: .cancelled)
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: limit.width, height: 1)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let isCancelled = if case .cancelled = outcome { true } else { false }
    let icon: Icon = isCancelled ? .close : .success
    canvas.draw(mark: icon.glyph(in: environment), ink: isCancelled ? .muted : .tone(.success))

    let line = canvas.inset(by: Insets(leading: Self.indent))
    let title = title.onOneLine
    let room = line.size.width - (title.isEmpty ? 0 : Self.gap)
    // Each of the two gets half the line, and whatever the other does not need.
    let columns = Self.titleColumns(for: title.cellWidth, inLineOf: canvas.size.width)
    let answer = answer(fitting: max(room - columns, room / 2), in: environment)
    let titleWidth = line.draw(
      title.truncated(toWidth: room - answer.cellWidth, ellipsis: line.glyph(of: .ellipsis)),
      ink: .muted)
    let padding = columns - title.cellWidth
    let start = Point(x: titleWidth + padding + line.size.width - room, y: 0)
    line.draw(answer, at: start, ink: isCancelled ? .muted : .text)
  }

  private func answer(fitting width: Int, in environment: EnvironmentValues) -> String {
    let ellipsis = Mark.ellipsis.glyph(in: environment)
    let text: String
    switch outcome {
    case .answers(let all, let separator):
      return all.lazy.map(\.onOneLine).listed(in: width, separator: separator, ellipsis: ellipsis)
    case .phrase(let phrase): text = environment.localized(phrase)
    case .secret:
      text = String(repeating: Mark.secret.glyph(in: environment), count: Self.maskLength)
    case .cancelled: text = environment.localized(.questionCancelled)
    }
    return text.truncated(toWidth: width, ellipsis: ellipsis)
  }
}

extension String {
  fileprivate var onOneLine: String { split(whereSeparator: \.isNewline).joined(separator: " ") }
}
