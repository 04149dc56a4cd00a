import Tintproof
import TintproofViews

/// Shows frames on the alternate screen, and turns on the mouse.
struct FullScreenPresenter: Presenter {
  private let type: TerminalType
  private var curses: Curses?
  private var renderer: ScreenRenderer?

  init(type: TerminalType) {
    self.type = type
  }

  var enterSequence: String { type.entry.strings["smcup", default: ""] + Sequences.mouseOn }

  var exitSequence: String {
    Sequences.mouseOff + Sequences.scrollAll + (type.entry.strings["rmcup"] ?? Sequences.clear)
  }

  func motionSequence(isOn: Bool) -> String { isOn ? Sequences.motionOn : Sequences.motionOff }

  mutating func start(on output: TerminalOutput, display: Display) {
    let entry = type.entry.derived(hasColor: display.depth != .mono)
    curses = Curses(output: output, entry: entry, size: display.size)
    renderer = ScreenRenderer(
      usesCurses: curses != nil, output: output, entry: type.entry, display: display)
  }

  mutating func show(_ frame: Frame) { renderer?.show(frame) }
  mutating func invalidate() { renderer?.invalidate() }
  mutating func stop() { curses?.end() }
}
