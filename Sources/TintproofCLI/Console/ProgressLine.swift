import Synchronization

/// A bar on standard error that is drawn over itself, and leaves nothing behind.
final class ProgressLine: Sendable {
  /// Fewer files are done before a bar could be seen.
  private static let leastTotal: Int = 500
  private static let width: Int = 25

  private let channel: Channel
  private let filled: Mutex<Int?> = Mutex(nil)

  init(on channel: Channel) {
    self.channel = channel
  }

  /// May be called from any thread, and out of order.
  func show(done: Int, of total: Int) {
    guard channel.isTerminal, total >= Self.leastTotal else { return }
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
