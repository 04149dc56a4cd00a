import Tintproof
@_spi(Package) import TintproofComponents
import TintproofRender
import TintproofViews

/// Draws a view where nobody sees it, to keep its state alive while its forms are asked.
@MainActor
struct PlainSession {
  let screen: Screen

  private let interview: FormInterview = FormInterview()

  private static let size: Size = Size(width: 120, height: 120)
  private static let pollInterval: Duration = .milliseconds(50)

  init(_ view: some View, store: ThemeStore, options: ViewOptions) {
    screen = Screen(interview.watching(view), size: Self.size, store: store, options: options)
    _ = screen.frame()
  }

  var hasForm: Bool { interview.hasOpenForm }

  func run(on console: PlainConsole) async throws {
    let console = console.harmless
    while interview.hasOpenForm {
      while try interview.askNext(on: console) { _ = screen.frame() }
      let before = Set(sentences)
      try interview.submit()
      try await waitWhileBusy()
      if screen.takeRequests().contains(.quit) { return }
      guard !interview.hasOpenForm else { continue }
      // Whatever the app has to say in answer, such as a banner.
      try console.write(sentences.filter { !before.contains($0) }.map { $0 + "\n" }.joined())
    }
  }

  /// Waits once in any case, so that a task that the form's action started can begin.
  private func waitWhileBusy() async throws {
    repeat {
      try await Task.sleep(for: Self.pollInterval)
      screen.time += Self.pollInterval
      _ = screen.frame()
    } while interview.isBusy
  }

  /// The words on each row of the screen, without lines, blocks and shapes.
  private var sentences: [String] {
    screen.frame().text.split(separator: "\n").map { row in
      row.split { $0 == " " || ("\u{2500}"..."\u{25ff}").contains($0) }.joined(separator: " ")
    }
    .filter { !$0.isEmpty }
  }
}

extension PlainConsole {
  /// The same console, which shows control characters and never sends them.
  fileprivate var harmless: PlainConsole {
    PlainConsole(read: read) { text in
      let lines = text.split(separator: "\n", omittingEmptySubsequences: false)
      try write(lines.map { String($0).withVisibleControls }.joined(separator: "\n"))
    }
  }
}
