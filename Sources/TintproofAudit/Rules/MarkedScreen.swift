import Tintproof
import TintproofViews

/// A screen in the colours that an audit checked, with the places of its faults.
package struct MarkedScreen {
  /// Finds the fault of a cell by its colours.
  package struct Index {
    private struct Key: Hashable {
      /// Nil for text that is hidden on every palette.
      let pair: DrawnPair?
      let slots: SlotPair
      let kind: GlyphKind

      init(_ pair: DrawnPair, slots: SlotPair, kind: GlyphKind) {
        self.pair = kind == .text && slots.isSame ? nil : pair
        self.slots = slots
        self.kind = kind
      }
    }

    private var faults: [Key: Int] = [:]

    package init(_ faults: some Sequence<AuditFault>) {
      for (index, group) in faults.map(\.group).enumerated().reversed() {
        self.faults[Key(group.pair, slots: group.slots, kind: group.kind)] = index
      }
    }

    fileprivate func fault(_ pair: DrawnPair, slots: SlotPair, kind: GlyphKind) -> Int? {
      faults[Key(pair, slots: slots, kind: kind)]
    }
  }

  package private(set) var frame: Frame
  /// For the index of each fault that shows here, its first cell.
  package private(set) var faults: [Int: Point] = [:]
  /// Each run of failing cells in a row, by the kind of its fault.
  private var runs: [GlyphKind: [Rect]] = [:]

  package init(_ screen: Frame, palette: TerminalScheme, audit: Audit, index: Index) {
    let keys = screen.styles.map(TextTally.Key.init)
    let pairs = keys.map { DrawnPair($0, palette: palette, roundsTo256: audit.roundsTo256) }
    frame = screen
    frame.styles = zip(screen.styles, pairs).map { style, pair in
      CellStyle(
        foreground: .rgb(pair.foreground), background: .rgb(pair.background),
        attributes: style.attributes.subtracting([.reverse, .dim]))
    }
    for y in 0..<screen.size.height {
      for (x, cell) in screen.row(y).enumerated() {
        guard let glyph = screen.character(of: cell.glyph),
          let kind = GlyphKind(glyph, rendition: Rendition()), kind != .block
        else { continue }
        let pair = pairs[Int(cell.style)]
        let slots = SlotPair(keys[Int(cell.style)])
        let area = Rect(x: x, y: y, width: cell.glyph.isWide ? 2 : 1, height: 1)
        if let fault = index.fault(pair, slots: slots, kind: kind) {
          faults[fault] = faults[fault] ?? Point(x: x, y: y)
          add(area, kind: kind)
        } else if index.fault(pair, slots: slots, kind: .text) != nil,
          pair.ratio < audit.requiredRatio(for: kind)
        {
          // A fault in words covers the punctuation between them.
          add(area, kind: .text)
        }
      }
    }
  }

  /// The areas to outline. Runs that are exactly above each other share one.
  package func marks(of kind: GlyphKind) -> [Rect] {
    var marks: [Rect] = []
    var lastByColumns: [Range<Int>: Int] = [:]
    for run in runs[kind] ?? [] {
      if let index = lastByColumns[run.x..<run.maxX], marks[index].maxY == run.y {
        let above = marks[index]
        marks[index] = Rect(x: run.x, y: above.y, width: run.width, height: above.height + 1)
      } else {
        lastByColumns[run.x..<run.maxX] = marks.count
        marks.append(run)
      }
    }
    return marks
  }

  /// Joins cells that are at most one column apart, so that a phrase gets one outline.
  private mutating func add(_ cell: Rect, kind: GlyphKind) {
    var run = cell
    if let last = runs[kind]?.last, last.y == cell.y, cell.x - last.maxX <= 1 {
      runs[kind]?.removeLast()
      run = Rect(x: last.x, y: last.y, width: cell.maxX - last.x, height: 1)
    }
    runs[kind, default: []].append(run)
  }
}

extension TextTally.Key {
  fileprivate init(_ style: CellStyle) {
    var rendition = Rendition()
    rendition.foreground = style.foreground
    rendition.background = style.background
    rendition.attributes = style.attributes
    self.init(rendition: rendition, kind: .text)
  }
}
