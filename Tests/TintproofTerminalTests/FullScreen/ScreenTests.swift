import TerminalProbe
import TestSupport
import Testing
import TintproofViews

/// tmux is the oracle: what it holds after our bytes must be the frame.
@Suite(.enabled(if: Checkout.canRun("tmux"), "tmux is not installed"))
struct ScreenTests {
  private func show(_ scene: Scene, size: Size, term: String = "tmux-256color") async throws -> Tmux
  {
    let tmux = try await Tmux(columns: size.width, rows: size.height)
    try tmux.start("env", "TINTPROOF_DEPTH=truecolor", "TERM=\(term)", probePath, scene.rawValue)
    return tmux
  }

  /// With `bce`, ncurses ends a row by erasing in colour, and tmux captures no such cells.
  private func expect(_ frame: Frame, in tmux: Tmux, hasBCE: Bool = false) async throws {
    func capturable(_ row: [CapturedCell]) -> ArraySlice<CapturedCell> {
      row.dropLast(hasBCE ? row.reversed().prefix { $0.character == " " }.count : 0)
    }
    let wanted = CapturedCell.rows(of: frame).map(capturable)
    var shown: [ArraySlice<CapturedCell>] = []
    var difference: String {
      String(describing: zip(shown, wanted).first(where: !=).map { zip($0, $1).first(where: !=) })
    }
    try await waitUntil("the frame; the first cells to differ are \(difference)") {
      shown = CapturedCell.rows(ofCapture: try tmux.styledScreen()).map(capturable)
      return shown == wanted
    }
  }

  private func waitForStep(_ step: Int, in tmux: Tmux) async throws {
    try await tmux.wait(until: "the cursor of step \(step)") { _ in
      try tmux.value(of: "#{cursor_x} #{cursor_y} #{cursor_flag}") == "\(step + 1) 2 \(step % 2)"
    }
  }

  @Test(arguments: ["tmux-256color", "xterm-256color", "xterm-unheard-of"])
  func showsEachOfARunOfFrames(term: String) async throws {
    var size = Size(width: 50, height: 16)
    let tmux = try await show(.random, size: size, term: term)
    for step in 0..<40 {
      let frame = Scene.random.frame(size: size, step: step)
      try await expect(frame, in: tmux, hasBCE: term == "xterm-256color")
      try await waitForStep(step, in: tmux)
      if step % 8 == 7 {
        size = Size(width: 90 - step, height: 31 - step / 2)
        try tmux.resize(columns: size.width, rows: size.height)
      }
      try tmux.type("n")
    }
  }

  @Test func keepsEveryColorThrough72000Pairs() async throws {
    let size = Size(width: 200, height: 90)
    let tmux = try await show(.pairs, size: size)
    for step in 0..<12 {
      try await waitForStep(step, in: tmux)
      if step == 3 || step == 11 {
        try await expect(Scene.pairs.frame(size: size, step: step), in: tmux)
      }
      try tmux.type("n")
    }
  }

  @Test func clustersMoveAndGoWithoutATrace() async throws {
    let tmux = try await show(.clusters, size: Size(width: 30, height: 12))
    // tmux 3.3 gives the skin tone and the last vowel sign cells of their own, which we take back.
    let starts = ["❤", "👍", "🇯🇵", "हिन्द", "e\u{301}", "👨", "", "漢字"]
    for step in 0...starts.count {
      try await waitForStep(step, in: tmux)
      try await tmux.wait(until: "the clusters of step \(step)") { lines in
        let rows = lines.filter { !$0.isEmpty }
        return rows.count == starts.count - step
          && zip(rows, starts.dropFirst(step)).allSatisfy { row, start in
            row.unicodeScalars.starts(with: ("│" + start).unicodeScalars)
          }
      }
      // What follows each cluster is where the frame has it, however wide tmux drew the cluster.
      for (row, sample) in zip(try tmux.lines(), Scene.clusterSamples.dropFirst(step)) {
        let gap = 7 - sample.reduce(0) { $0 + $1.cellWidth }
        #expect(row.hasSuffix("ab" + String(repeating: " ", count: gap) + "│"), "\(row)")
      }
      try tmux.type("n")
    }
  }
}
