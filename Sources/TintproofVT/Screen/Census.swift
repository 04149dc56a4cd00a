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

  /// A run of glyphs whose entry is known, so that seeing it again needs no search.
  struct Sighting {
    fileprivate let place: Int
    fileprivate let count: Int
  }

  /// In the order of their first sight.
  package private(set) var entries: [Entry] = []
  private var places: [Key: Int] = [:]
  private var moment: Int = 0

  mutating func beginMoment() {
    moment += 1
  }

  /// Gives the run an entry, if it is the first of its kind.
  mutating func sighting(of run: TextRun, line: Int) -> Sighting {
    let place = places[run.key] ?? entries.count
    if place == entries.count {
      places[run.key] = place
      entries.append(Entry(key: run.key, line: line, column: run.column + 1, sample: run.sample))
    }
    return Sighting(place: place, count: run.count)
  }

  mutating func add(_ sighting: Sighting, isScrollingAway: Bool) {
    entries[sighting.place].add(sighting.count, at: moment, isScrollingAway: isScrollingAway)
  }
}

extension Census.Entry {
  fileprivate mutating func add(_ cells: Int, at now: Int, isScrollingAway: Bool) {
    if moment != now { (moment, onScreen) = (now, 0) }
    if isScrollingAway { scrolledAway += cells } else { onScreen += cells }
    count = max(count, scrolledAway + onScreen)
  }
}
