import Foundation
import TestSupport
import Testing
import TintproofAudit
import TintproofViews

/// Real programs run in tmux, and the same bytes go to our screen. Each cell must agree.
struct ScreenAgainstTmuxTests {
  private static let terminals: [String] = ["xterm-256color", "tmux-256color"]

  @Test(.enabled(if: Checkout.canRun("tmux") && Checkout.canRun("vim")), arguments: terminals)
  func vim(terminal: String) async throws {
    let pane = try await MirroredPane("vim -u NONE -N -n -c 'syntax on' notes.c", on: terminal)
    try await pane.compare(showing: "item 1 ")
    try await pane.compare(after: "\u{5}\u{5}\u{5}", showing: "item 26 ")
    try await pane.compare(after: ":colorscheme blue | set nu cul | vsplit\r", showing: "|")
    try await pane.compare(after: "60GOnew\tline\u{1b}Vj", showing: "VISUAL")
    try await pane.compareAfterResize(showing: "new ")
    try await pane.compare(after: "\u{1b}90G", showing: "item 88")
    try await pane.compare(after: ":qa!\r", showing: "ready>")
  }

  @Test(.enabled(if: Checkout.canRun("tmux") && Checkout.canRun("less")), arguments: terminals)
  func less(terminal: String) async throws {
    let pane = try await MirroredPane("less notes.c", on: terminal)
    try await pane.compare(showing: "item 1 ")
    try await pane.compare(after: "/item 50\r", showing: "item 60 ")
    try await pane.compare(after: "kkk", showing: "item 47 ")
    try await pane.compareAfterResize(showing: "item 47 ")
    try await pane.compare(after: "G", showing: "item 99 ")
  }

  @Test(.enabled(if: Checkout.canRun("tmux") && Checkout.canRun("htop")), arguments: terminals)
  func htop(terminal: String) async throws {
    let pane = try await MirroredPane("htop --readonly -d 100 -p $$", on: terminal)
    try await pane.compare(showing: "F10")
    try await pane.compareAfterResize(showing: "F6")
    try await pane.compare(after: "h", showing: "CPU usage bar")
  }

  @Test(.enabled(if: Checkout.canRun("tmux") && Checkout.canRun("mc")), arguments: terminals)
  func midnightCommander(terminal: String) async throws {
    let pane = try await MirroredPane("mc --nosubshell --nomouse", on: terminal)
    try await pane.compare(showing: "notes.c")
    try await pane.compare(after: "\t\u{1b}7", showing: "Create a new Directory")
    try await pane.compareAfterResize(showing: "Create a new Directory")
    try await pane.compare(after: "folder\r", showing: "/folder")
  }

  /// What those programs seldom send. `^` stands for ESC.
  @Test(.enabled(if: Checkout.canRun("tmux")))
  func rarerCommands() async throws {
    let drawing =
      "^[44m^[2J^[H^[1;3;4;9ma^[22;23mb^[4:0;29;2;7mc^[m^(0lqk^(B=^[5b\t漢字e\u{301}"
      + "^[3;6r^[42m^[6Hone\ntwo^[3H^M^[L^[2S^[T^[r^[8Habcdef^[3G^[41m^[2P^[@^[2X"
      + "^[9;79H漢字^[12H^[3g^[5G^H\r\tx^[1K^[24Hend"
    let command = "printf '\(drawing.replacing("^", with: "\u{1b}"))'; cat"
    let pane = try await MirroredPane(command, on: "xterm-256color")
    try await pane.compare(showing: "======")
    try await pane.compareAfterResize(to: Size(width: 80, height: 18), showing: "end")
  }
}

/// A tmux pane, and a screen that is given everything that the pane's program writes.
private final class MirroredPane {
  private struct VisibleCell: Equatable {
    let glyph: Character?
    var rendition: Rendition

    /// A terminal need not keep how a bare space would draw a glyph.
    init(_ cell: ScreenCell) {
      glyph = cell.glyph
      rendition = cell.rendition
      if glyph == " ",
        rendition.attributes.isDisjoint(with: [.reverse, .underline, .strikethrough])
      {
        rendition.foreground = .terminalDefault
        rendition.attributes = []
      }
    }
  }

  private let tmux: Tmux
  private var screen: VirtualScreen = VirtualScreen(size: Size(width: 80, height: 24))
  private var fedBytes: Int = 0

  init(_ command: String, on terminal: String) async throws {
    tmux = try await Tmux()
    let lines = (1...99).map { "int\tx\($0) = \($0);\t/* item \($0) 漢字 e\u{301} ------------ */\n" }
    try tmux.home.write("notes.c", lines.joined())
    try tmux.home.write(
      "start", "export TERM=\(terminal) LC_ALL=C.UTF-8\nprintf '\\033c'\n\(command)\n")
    try tmux.run("pipe-pane", "cat >> '\(tmux.home.write("output", ""))'")
    try tmux.enter("sh start")
  }

  func compareAfterResize(to size: Size = Size(width: 70, height: 18), showing text: String)
    async throws
  {
    try screen.resize(to: size)
    try tmux.resize(columns: size.width, rows: size.height)
    try await compare(showing: text)
  }

  /// The pipe lags behind the pane, so this waits until the two agree.
  func compare(after keys: String = "", showing text: String) async throws {
    if !keys.isEmpty { try tmux.type(keys) }
    var difference: String?
    try await waitUntil("\(text): \(difference ?? screen.lines.joined(separator: "\n"))") {
      let output = try Data(contentsOf: URL(filePath: tmux.home.path + "/output"))
      try screen.feed(output.dropFirst(fedBytes))
      fedBytes = output.count
      guard screen.lines.contains(where: { $0.contains(text) }) else { return false }
      difference = try firstDifference()
      return difference == nil
    }
  }

  private func firstDifference() throws -> String? {
    // A capture has only text, colours and shifts to line drawing, so it is simple to read back.
    var captured = VirtualScreen(size: screen.size)
    captured.lineFeedReturns = true
    try captured.feed("\u{1b})0\(try tmux.styledScreen())".utf8.dropLast())
    for y in 0..<screen.size.height {
      // A capture leaves out the erased cells at the end of a row, whatever their background.
      let end = captured.lines[y].cellWidth
      for x in 0..<screen.size.width {
        let point = Point(x: x, y: y)
        if x >= end, screen[point].glyph == " " { continue }
        if VisibleCell(screen[point]) == VisibleCell(captured[point]) { continue }
        return "at \(point) we have \(screen[point]), and tmux has \(captured[point])"
      }
    }
    return nil
  }
}
