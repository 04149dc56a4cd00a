import Tintproof
import TintproofViews

/// Shows frames on the alternate screen, with ncurses, and turns on the mouse.
struct FullScreenPresenter: Presenter {
  private let type: TerminalType
  private var curses: Curses?
  private var renderer: CursesRenderer?

  init(type: TerminalType) {
    self.type = type
  }

  var enterSequence: String { type.entry.strings["smcup", default: ""] + Sequences.mouseOn }

  var exitSequence: String {
    Sequences.mouseOff + Sequences.scrollAll + (type.entry.strings["rmcup"] ?? Sequences.clear)
  }

  func motionSequence(isOn: Bool) -> String { isOn ? Sequences.motionOn : Sequences.motionOff }

  mutating func start(on output: TerminalOutput, display: Display) throws(TerminalError)
    -> ColorDepth
  {
    let curses = try Curses(
      output: output, entry: type.entry.derived(hasColor: display.depth != .mono),
      fallbackName: type.installedEntry == nil ? "xterm-256color" : type.name, size: display.size)
    self.curses = curses
    renderer = CursesRenderer(
      curses: curses, output: output, supportsUnicode: display.supportsUnicode)
    guard !curses.usesDerivedEntry, display.depth == .truecolor || display.depth == .indexed else {
      return display.depth
    }
    return curses.colorCount == 256 ? .indexed : .basic
  }

  mutating func show(_ frame: Frame) { renderer?.show(frame) }
  mutating func invalidate() { renderer?.invalidate() }
  mutating func stop() { curses?.end() }
}
