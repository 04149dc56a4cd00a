#if os(macOS)
  import TintproofViews

  /// Never starts on macOS, so ``ScreenRenderer`` writes every frame directly there. The system's
  /// ncurses has no 24-bit colour, and the headers of Homebrew's clash with the Darwin module.
  struct Curses {
    init?(output: TerminalOutput, entry: TerminfoEntry, size: Size) { nil }
    func end() {}
  }

  struct CursesRenderer {
    init(output: TerminalOutput, supportsUnicode: Bool) {}
    func stepAside() {}
    func show(rows: [Int], of next: PennedFrame, over shown: PennedFrame, trailer: String) {}
  }
#endif
