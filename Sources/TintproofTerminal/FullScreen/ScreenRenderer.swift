import TintproofViews

/// Brings the screen from one frame to the next. ncurses draws the updates. A frame that scrolls, or
/// in which most rows change, is written directly. So is every frame if ncurses could not start.
struct ScreenRenderer {
  private let canScroll: Bool
  /// Some terminals misread an attribute that they lack: GNU screen shows italic as reverse.
  private let missingAttributes: TextAttributes
  private let hasColor: Bool
  private var curses: CursesRenderer?
  private var direct: DirectRenderer
  private var shown: PennedFrame?

  init(usesCurses: Bool, output: TerminalOutput, entry: TerminfoEntry, display: Display) {
    let supportsUnicode = display.supportsUnicode
    hasColor = display.depth != .mono
    canScroll = entry.strings["csr"] != nil && entry.strings["ri"] != nil
    missingAttributes = entry.missingAttributes
    curses = usesCurses ? CursesRenderer(output: output, supportsUnicode: supportsUnicode) : nil
    direct = DirectRenderer(output: output, entry: entry, supportsUnicode: supportsUnicode)
  }

  /// Makes the next frame a full redraw.
  mutating func invalidate() {
    shown = nil
  }

  mutating func show(_ frame: Frame) {
    guard !frame.cells.isEmpty else { return }
    var frame = frame
    if !hasColor || !missingAttributes.isEmpty { frame.styles = frame.styles.map(supported) }
    let next = PennedFrame(frame)
    defer { shown = next }
    let visibility = Sequences.cursor(isVisible: frame.showsCursor)
    guard let shown, shown.frame.size == frame.size else {
      return showDirectly(next, over: nil, scroll: nil, trailer: visibility)
    }
    let changed = next.rows(differingFrom: shown)
    guard !changed.isEmpty || frame.cursor != shown.frame.cursor else { return }
    let trailer = frame.showsCursor == shown.frame.showsCursor ? "" : visibility
    let scroll = canScroll ? Scroll(from: shown, to: next, changed: changed) : nil
    if curses == nil || scroll != nil || changed.count > max(next.height / 2, 2) {
      showDirectly(next, over: shown, scroll: scroll, trailer: trailer)
    } else {
      curses?.show(rows: changed, of: next, over: shown, trailer: trailer)
    }
  }

  private func supported(_ style: CellStyle) -> CellStyle {
    var shown = hasColor ? style : CellStyle()
    shown.attributes = style.attributes.subtracting(missingAttributes)
    return shown
  }

  private mutating func showDirectly(
    _ next: PennedFrame, over old: PennedFrame?, scroll: Scroll?, trailer: String
  ) {
    let move = Sequences.move(to: next.frame.cursorPosition)
    curses?.stepAside()
    direct.show(next, over: old, scroll: scroll, trailer: move + trailer)
  }
}

extension TerminfoEntry {
  fileprivate var missingAttributes: TextAttributes {
    let names: [String: TextAttributes] = [
      "bold": .bold, "dim": .dim, "sitm": .italic, "smul": .underline, "rev": .reverse,
    ]
    return TextAttributes(names.filter { strings[$0.key] == nil }.values)
  }
}

extension Frame {
  /// Where the terminal's cursor goes. It is always inside the frame.
  var cursorPosition: Point {
    Point(
      x: max(min(cursor?.position.x ?? 0, size.width - 1), 0),
      y: max(min(cursor?.position.y ?? 0, size.height - 1), 0))
  }

  var showsCursor: Bool { cursor?.isVisible == true }
}
