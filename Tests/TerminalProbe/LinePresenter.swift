import TintproofTerminal
import TintproofViews

/// A second presenter, with no ncurses and no alternate screen. It prints the top of each frame.
struct LinePresenter: Presenter {
  let enterSequence: String = "<enter>"
  let exitSequence: String = "<exit>"
  private var output: TerminalOutput?

  init(type: TerminalType) {}

  mutating func start(on output: TerminalOutput, display: Display) {
    self.output = output
  }

  func show(_ frame: Frame) {
    let words = frame.lines.prefix(2).flatMap { $0.split(separator: " ") }
    output?.write("<" + words.joined(separator: " ") + ">")
  }

  func invalidate() { output?.write("<invalidate>") }
  func stop() { output?.write("<stop>") }
}
