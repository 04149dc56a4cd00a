/// Which records a log keeps, and where they go.
struct Routing: Sendable {
  struct Route: Sendable {
    let destination: any LogDestination
    let level: LogLevel

    /// What the destination may have of `records`.
    func share(of records: [LogRecord]) -> [LogRecord] {
      let isLive = (destination as? MemoryDestination)?.keepsPrivateValues == true
      let isAllowed = { (record: LogRecord) in record.level >= level && record.unmasked == nil }
      if records.allSatisfy(isAllowed) { return records }
      return records.filter { $0.level >= level }.map { isLive ? $0 : $0.masked }
    }
  }

  var level: LogLevel { didSet { updateThresholds() } }
  var categoryLevels: [String: LogLevel] = [:] { didSet { updateThresholds() } }
  var routes: [Route] = [] { didSet { updateThresholds() } }
  var redactor: Redactor = Redactor()
  private var thresholds: [String: Threshold] = [:]

  init(level: LogLevel) {
    self.level = level
  }

  mutating func threshold(for category: String) -> Threshold {
    if let known = thresholds[category] { return known }
    let threshold = Threshold()
    threshold.set(lowestLevel(for: category))
    thresholds[category] = threshold
    return threshold
  }

  private func updateThresholds() {
    for (category, threshold) in thresholds { threshold.set(lowestLevel(for: category)) }
  }

  private func lowestLevel(for category: String) -> LogLevel? {
    guard let wanted = routes.map(\.level).min() else { return nil }
    let nearest = categoryLevels.filter { category.isCategory(within: $0.key) }
      .max { $0.key.utf8.count < $1.key.utf8.count }
    return max(wanted, nearest?.value ?? level)
  }
}

extension String {
  /// Whether this is the category `parent` or one below it.
  func isCategory(within parent: String) -> Bool {
    utf8.starts(with: parent.utf8)
      && utf8.dropFirst(parent.utf8.count).first ?? UInt8(ascii: ".") == UInt8(ascii: ".")
  }
}
