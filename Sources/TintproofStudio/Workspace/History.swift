import Tintproof

/// The documents before and after the present one.
struct History {
  /// A step is a whole file: a few kilobytes, as a rule.
  private static let limit: Int = 1000

  private(set) var past: [ThemeDocument] = []
  private(set) var future: [ThemeDocument] = []
  /// The keys of the edit that is still going on.
  private var openKeys: [String]?

  /// Notes a change. Those that follow each other with the same `keys` are one step.
  mutating func record(from old: ThemeDocument, to new: ThemeDocument, continuing keys: [String]?) {
    if keys == nil || keys != openKeys { past = past.suffix(Self.limit - 1) + [old] }
    (future, openKeys) = ([], keys)
    // A drag that is back where it began is no step.
    if past.last == new {
      past.removeLast()
      endStep()
    }
  }

  mutating func endStep() {
    openKeys = nil
  }

  mutating func undo(from present: ThemeDocument) -> ThemeDocument? {
    endStep()
    guard let step = past.popLast() else { return nil }
    future.append(present)
    return step
  }

  mutating func redo(from present: ThemeDocument) -> ThemeDocument? {
    guard let step = future.popLast() else { return nil }
    past.append(present)
    return step
  }
}
