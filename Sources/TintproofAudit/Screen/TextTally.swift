import Tintproof

/// A count of the text that a screen has shown, for each rendition and kind of glyph.
package struct TextTally: Sendable {
  package struct Key: Hashable, Sendable {
    /// It has no attributes but reverse and dim.
    package let rendition: Rendition
    package let kind: GlyphKind
    /// The colours that the program itself gave to the rendition's slots of the palette, if any.
    /// They replace those of every palette.
    package var redefinedForeground: Color?
    package var redefinedBackground: Color?

    /// Whether the colours are the same on every palette.
    package var isExact: Bool {
      (redefinedForeground ?? rendition.foreground.known) != nil
        && (redefinedBackground ?? rendition.background.known) != nil
    }
  }

  package struct Entry: Sendable {
    package let key: Key
    /// The position of the first such cell, counted from 1.
    package let line: Int
    package let column: Int
    /// The line of the capture file that drew that cell, counted from 1. Nil for a running program.
    package let sourceLine: Int?
    package let sample: String
    /// The most cells in any one scan, plus those that had scrolled off by then. So redrawing the
    /// same text does not raise it.
    package private(set) var count: Int = 0
    private var scrolledAway: Int = 0
    private var onScreen: Int = 0
    private var lastScan: Int = 0

    fileprivate init(_ run: GlyphRun, line: Int) {
      key = run.key
      self.line = line
      column = run.column + 1
      sourceLine = run.sourceLine
      sample = run.sample
    }

    fileprivate mutating func add(_ cells: Int, inScan scan: Int, isScrollingAway: Bool) {
      if lastScan != scan {
        lastScan = scan
        onScreen = 0
      }
      if isScrollingAway { scrolledAway += cells } else { onScreen += cells }
      count = max(count, scrolledAway + onScreen)
    }
  }

  /// A run of glyphs with the index of its entry. Rows cache these to save dictionary look-ups.
  struct Occurrence {
    fileprivate let index: Int
    fileprivate let count: Int
  }

  /// In order of first appearance.
  package private(set) var entries: [Entry] = []
  /// What could not be checked, in order of first appearance. Repeats of one thing are counted.
  package private(set) var blindSpots: [BlindSpot] = []
  /// The colours of the terminal on which a recording was made, if it names them.
  package internal(set) var recordedPalette: TerminalScheme?
  /// The cause of each blind spot.
  private var causes: [BlindSpot.Cause] = []
  private var indexes: [Key: Int] = [:]
  private var scanNumber: Int = 0

  /// Whether all the text has the default colours and attributes.
  package var isUnstyled: Bool { entries.allSatisfy { $0.key.rendition == Rendition() } }
  package var hasDimText: Bool { entries.contains(where: \.key.rendition.isDim) }

  mutating func add(_ cause: BlindSpot.Cause, at place: BlindSpot.Place) {
    if let index = causes.firstIndex(of: cause) {
      blindSpots[index].count += 1
    } else {
      causes.append(cause)
      blindSpots.append(BlindSpot(kind: cause.kind, message: cause.message, place: place))
    }
  }

  mutating func beginScan() {
    scanNumber += 1
  }

  /// Finds the entry for a run, and creates it if there is none.
  mutating func occurrence(of run: GlyphRun, line: Int) -> Occurrence {
    let index = indexes[run.key] ?? entries.count
    if index == entries.count {
      indexes[run.key] = index
      entries.append(Entry(run, line: line))
    }
    return Occurrence(index: index, count: run.count)
  }

  mutating func add(_ occurrence: Occurrence, isScrollingAway: Bool) {
    entries[occurrence.index].add(
      occurrence.count, inScan: scanNumber, isScrollingAway: isScrollingAway)
  }
}

/// The glyphs of one kind, among adjacent cells of a row that share a rendition.
struct GlyphRun {
  /// In cells.
  private static let sampleLength: Int = 32

  let key: TextTally.Key
  let count: Int
  /// From the first such glyph to the last cell with the same rendition.
  private let cells: ArraySlice<ScreenCell>

  var column: Int { cells.startIndex }
  var sourceLine: Int? { cells.first.flatMap { $0.sourceLine > 0 ? Int($0.sourceLine) : nil } }

  var sample: String {
    var glyphs = cells.prefix(Self.sampleLength).compactMap(\.glyph)
    while glyphs.last == " " { glyphs.removeLast() }
    return String(glyphs)
  }

  static func runs(in cells: [ScreenCell], colors: ProgramColors) -> [GlyphRun] {
    var runs: [GlyphRun] = []
    var start = 0
    while start < cells.count {
      let rendition = cells[start].rendition.colorsOnly
      let end =
        (start..<cells.count).first { cells[$0].rendition.colorsOnly != rendition } ?? cells.count
      for kind in GlyphKind.allCases {
        guard let first = (start..<end).first(where: { cells[$0].kind == kind }) else { continue }
        let count = (first..<end).count { cells[$0].kind == kind }
        runs.append(
          GlyphRun(
            key: colors.applied(to: TextTally.Key(rendition: rendition, kind: kind)), count: count,
            cells: cells[first..<end]))
      }
      start = end
    }
    return runs
  }
}

/// The purpose of a glyph, which decides the contrast ratio that it needs.
package enum GlyphKind: Hashable, Sendable, CaseIterable {
  /// Letters and digits.
  case text
  /// Punctuation, lines and marks.
  case symbol
  /// Parts of a block and shades, which may be the edge of a fill or the bar of a chart.
  case block

  /// Nil for glyphs that need no contrast: concealed text, spaces, and emoji, which have their own
  /// colours.
  init?(_ glyph: Character, rendition: Rendition) {
    // Reading a byte is much quicker than decoding a scalar, and most text is ASCII.
    guard !rendition.isConcealed, let byte = glyph.utf8.first else { return nil }
    switch byte {
    case 0x20: return nil
    case 0x30...0x39, 0x41...0x5a, 0x61...0x7a: self = .text
    case ..<0x80: self = .symbol
    default: self.init(beyondASCII: glyph)
    }
  }

  private init?(beyondASCII glyph: Character) {
    guard let base = glyph.unicodeScalars.first else { return nil }
    switch base.value {
    case 0x2800: return nil
    case 0x2500...0x257f, 0x2588: self = .symbol
    // Parts of a block, shades, Powerline's caps and sextants.
    case 0x2580...0x259f, 0xe0b0...0xe0bf, 0x1fb00...0x1fb3b: self = .block
    default:
      if glyph.isWhitespace || (base.properties.isEmoji && glyph.cellWidth == 2) { return nil }
      self = glyph.isLetter || glyph.isNumber ? .text : .symbol
    }
  }
}
