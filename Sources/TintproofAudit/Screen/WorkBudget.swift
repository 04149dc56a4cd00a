/// A limit on the work that a screen does for its input, measured roughly in cells touched.
///
/// A few bytes can rewrite a whole screen, so a limit on the input's size does not bound the time.
/// The budget grows with the input, so a short capture is always played or rejected quickly.
struct WorkBudget {
  private static let initial: Int = 5_000_000
  private static let perByte: Int = 200
  private static let maximum: Int = 250_000_000

  private var earned: Int = Self.initial
  private var spent: Int = 0

  mutating func earn(forBytes count: Int) {
    earned += count * Self.perByte
  }

  mutating func spend(_ cells: Int) {
    spent += cells
  }

  func check() throws(CaptureError) {
    if spent > Self.maximum {
      throw CaptureError(
        "it redraws more than the limit of 250 million cells", help: "audit a shorter part")
    }
    if spent > earned {
      throw CaptureError(
        "it redraws more than the limit of \(Self.perByte) cells for each of its bytes",
        help: "audit it at a smaller --size, or save one screen with \"tmux capture-pane -ep\"")
    }
  }
}
