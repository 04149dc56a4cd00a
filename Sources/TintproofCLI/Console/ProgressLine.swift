import Synchronization

/// A progress bar on standard error, which is redrawn in place and erased at the end.
final class ProgressLine: Sendable {
  /// With fewer files than this, the work ends before a user could see the bar.
  private static let minimumTotal: Int = 500
  private static let width: Int = 25

  private let channel: OutputChannel
  private let filled: Mutex<Int?> = Mutex(nil)

  init(on channel: OutputChannel) {
    self.channel = channel
  }

  /// May be called from any thread, and out of order.
  func show(done: Int, of total: Int) {
    guard channel.isTerminal, total >= Self.minimumTotal else { return }
    let cells = done * Self.width / total
    filled.withLock { filled in
      guard cells > filled ?? -1 else { return }
      filled = cells
      let bar =
        String(repeating: "━", count: cells) + String(repeating: "─", count: Self.width - cells)
      try? channel.write("\r\(bar) \(done) of \(total)")
    }
  }

  func clear() {
    guard filled.withLock({ $0.take() }) != nil else { return }
    try? channel.write("\r\(String.spaces(Self.width + 24))\r")
  }
}
