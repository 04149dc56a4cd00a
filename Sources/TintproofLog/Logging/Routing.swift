import Synchronization

/// Which records a log keeps, and where they go.
struct Routing: Sendable {
  struct Route: Sendable {
    let destination: any LogDestination
    let level: LogLevel

    var isLive: Bool { (destination as? MemoryDestination)?.keepsPrivateValues == true }

    /// The records that this destination should receive. Only a live console gets private values.
    func filter(_ records: [LogRecord]) -> [LogRecord] {
      let isLive = isLive
      let needsNoCopy = records.indices.allSatisfy {
        records[$0].level >= level && (isLive || !records[$0].needsConsole)
      }
      if needsNoCopy { return records }
      let wanted = records.filter { $0.level >= level && (isLive || !$0.isForConsoleOnly) }
      return wanted.map { isLive ? $0 : $0.masked }
    }
  }

  var level: LogLevel { didSet { updateThresholds() } }
  var categoryLevels: [String: LogLevel] = [:] { didSet { updateThresholds() } }
  var routes: [Route] = [] { didSet { updateThresholds() } }
  var redactor: Redactor = Redactor()
  var console: MemoryDestination?
  private var thresholds: [String: Threshold] = [:]

  init(level: LogLevel) {
    self.level = level
  }

  mutating func threshold(for category: String) -> Threshold {
    if let known = thresholds[category] { return known }
    let threshold = Threshold()
    update(threshold, of: category)
    thresholds[category] = threshold
    return threshold
  }

  private func updateThresholds() {
    for (category, threshold) in thresholds { update(threshold, of: category) }
  }

  private func update(_ threshold: Threshold, of category: String) {
    threshold.wantsPrivateValues.store(routes.contains(where: \.isLive), ordering: .relaxed)
    threshold.set(lowestLevel(for: category))
  }

  private func lowestLevel(for category: String) -> LogLevel? {
    guard let wanted = routes.map(\.level).min() else { return nil }
    let nearest = categoryLevels.filter { category.isCategory(within: $0.key) }
      .max { $0.key.utf8.count < $1.key.utf8.count }
    return max(wanted, nearest?.value ?? level)
  }
}

extension String {
  /// Whether this is the category `parent` or one of its subcategories.
  func isCategory(within parent: String) -> Bool {
    utf8.starts(with: parent.utf8)
      && utf8.dropFirst(parent.utf8.count).first ?? UInt8(ascii: ".") == UInt8(ascii: ".")
  }
}

/// The lowest level that a category keeps. Its loggers share it, and read it without a lock.
@usableFromInline
final class Threshold: Sendable {
  @usableFromInline let rank: Atomic<UInt8> = Atomic(.max)
  /// Whether there is a live console. If not, private values are discarded in the logging call.
  let wantsPrivateValues: Atomic<Bool> = Atomic(false)

  @inlinable
  func admits(_ level: LogLevel) -> Bool { level.rank >= rank.load(ordering: .relaxed) }

  /// Sets the lowest level. Nil disables every level.
  func set(_ level: LogLevel?) { rank.store(level?.rank ?? .max, ordering: .relaxed) }
}
