internal import CNcurses
import TintproofLibc
import TintproofViews

/// A running ncurses screen. It is used for output only.
struct Curses {
  private static let entryName: String = "tintproof"

  private let screen: OpaquePointer
  /// Whether ncurses took our entry. Some builds refuse `TERMINFO` to root.
  let isDerived: Bool

  /// Starts ncurses on `output`, whose line modes it changes.
  init(output: Device.Stream, entry: TerminfoEntry, installedName: String, size: Size)
    throws(TerminalError)
  {
    // Otherwise a stale LINES or COLUMNS would fix the size.
    use_env(false)
    let derived = Self.withTerminfo(entry.environmentValue(name: Self.entryName)) {
      newterm(Self.entryName, output, output)
    }
    guard let screen = derived ?? newterm(installedName, output, output) else { throw .cannotStart }
    (self.screen, isDerived) = (screen, derived != nil)
    resize_term(Int32(size.height), Int32(size.width))
    typeahead(-1)
    if has_colors() {
      start_color()
      use_default_colors()
    }
    // Until its first `endwin`, ncurses flushes at every move: 175 writes a frame in place of 2.
    endwin()
    doupdate()
  }

  /// Colour numbers from this up cannot be drawn.
  var colorCount: Int32 { has_colors() ? tp_color_count() : 0 }

  func end() {
    endwin()
    delscreen(screen)
  }

  private static func withTerminfo<Value>(_ value: String, _ body: () -> Value) -> Value {
    let previous = getenv("TERMINFO").map { String(cString: $0) }
    setenv("TERMINFO", value, 1)
    defer {
      if let previous { setenv("TERMINFO", previous, 1) } else { unsetenv("TERMINFO") }
    }
    return body()
  }
}
