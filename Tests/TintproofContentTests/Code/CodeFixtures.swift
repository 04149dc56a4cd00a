import Synchronization
import TintproofTesting
import TintproofUI

/// Colours the lines between a `{` line and a `}` line as comments, and counts the lines it reads.
final class BraceHighlighter: Highlighter {
  private let count: Mutex<Int> = Mutex(0)

  var linesRead: Int { count.withLock { $0 } }
  var initialState: Bool { false }

  func spans(in line: Substring, state: inout Bool) -> [SyntaxSpan] {
    count.withLock { $0 += 1 }
    if line == "{" || line == "}" { state = line == "{" }
    return state ? [SyntaxSpan(.comment, range: 0..<line.utf8.count)] : []
  }
}

/// What an app would keep for a code view.
@MainActor
@Observable
final class CodeModel {
  var text: String
  var selection: ClosedRange<Int>?
  var query: String = ""

  init(_ text: String) {
    self.text = text
  }

  /// A text whose lines are `line 1`, `line 2` and so on.
  convenience init(lines count: Int) {
    self.init((1...count).map { "line \($0)" }.joined(separator: "\n"))
  }

  func screen(
    width: Int = 30, height: Int = 5, options: ViewOptions = ViewOptions(),
    make: @escaping @MainActor (String) -> CodeView = { CodeView($0) }
  ) -> TestScreen {
    TestScreen(
      BoundCode(model: self, make: make), size: Size(width: width, height: height), options: options
    )
  }
}

private struct BoundCode: View {
  @Bindable var model: CodeModel
  let make: @MainActor (String) -> CodeView

  var body: some View { make(model.text).selection($model.selection).search($model.query) }
}

extension TestScreen {
  /// The rows that have text, without the scroll bar and the spaces at their ends.
  var codeRows: [String] {
    frame.lines.map { String($0.reversed().drop { $0 == " " || $0 == "┃" }.reversed()) }
      .filter { !$0.isEmpty }
  }

  var lastRow: String { codeRows.last ?? "" }

  func roles(x: Int, y: Int) -> ColorPair? { frame.style(at: Point(x: x, y: y))?.pair }
}
