/// Every way in which a screen showed something to read.
package struct Census: Sendable {
  package struct Key: Hashable, Sendable {
    package let pen: Pen
    package let kind: GlyphKind
  }

  package struct Entry: Sendable {
    package let key: Key
    /// The first such cell, from 1.
    package let line: Int
    package let column: Int
    package let sample: String
    /// The most cells at one moment, with those that had scrolled away. A redraw adds nothing.
    package fileprivate(set) var count: Int = 0
    fileprivate var scrolledAway: Int = 0
    fileprivate var onScreen: Int = 0
    fileprivate var moment: Int = 0
  }

  /// In the order of their first sight.
  package private(set) var entries: [Entry] = []
  private var places: [Key: Int] = [:]
  private var moment: Int = 0

  mutating func beginMoment() {
    moment += 1
  }

  mutating func add(_ run: TextRun, line: Int, isScrollingAway: Bool) {
    let place = places[run.key] ?? entries.count
    if place == entries.count {
      places[run.key] = place
      entries.append(Entry(key: run.key, line: line, column: run.column + 1, sample: run.sample))
    }
    var entry = entries[place]
    if entry.moment != moment { (entry.moment, entry.onScreen) = (moment, 0) }
    if isScrollingAway { entry.scrolledAway += run.count } else { entry.onScreen += run.count }
    entry.count = max(entry.count, entry.scrolledAway + entry.onScreen)
    entries[place] = entry
  }
}
