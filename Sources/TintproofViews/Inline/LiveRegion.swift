import Tintproof

/// Lays out an inline app. The region is as tall as its content. If the window is shorter, it shows
/// the part with the focus, or else the newest rows, and says how many rows are cut.
@MainActor
final class LiveRegion {
  /// The rows that a view which scrolls keeps when the window is too short for everything.
  private static let leastScrollingRows: Int = 5
  /// In a shorter window, the content needs every row, and the cuts go unmarked.
  private static let leastHeightWithMarkers: Int = 3
  private static let wheelRows: Int = 3

  /// Set while the content is measured with its scrolling views at their shortest.
  private(set) var scrollingRowLimit: Int?

  /// The row of the content that is level with the top of the window.
  private var offset: Int = 0
  /// The offset that shows the last row.
  private var lastOffset: Int = 0
  /// Whether the person has scrolled away, which holds until they use a control again.
  private var isScrolledByHand: Bool = false

  /// Draws the content from the top of `canvas`, which is the size of the window.
  func draw(_ makeContent: () -> Subview, on canvas: Canvas) {
    let content = makeContent()
    let height = height(of: content, in: canvas.size, remaking: makeContent)
    canvas.pass.contentHeight = min(height, canvas.size.height)
    lastOffset = max(height - canvas.size.height, 0)
    guard lastOffset > 0 else {
      offset = 0
      isScrolledByHand = false
      return content.draw(on: canvas[rows(0, count: height, of: canvas)], alignment: .topLeading)
    }
    drawPart(of: content, height: height, on: canvas)
  }

  /// Views that scroll give up rows before anything is cut.
  private func height(of content: Subview, in window: Size, remaking makeContent: () -> Subview)
    -> Int
  {
    let room = Size(width: window.width, height: Size.unbounded)
    var height = content.size(fitting: room).height
    guard height > window.height else { return height }
    if content.sizing(along: .vertical).isGreedy {
      scrollingRowLimit = Self.leastScrollingRows
      defer { scrollingRowLimit = nil }
      // A view remembers its measurements, so this needs new ones.
      height = max(makeContent().size(fitting: room).height, window.height)
    }
    // Content that takes whatever height it is offered has nothing to cut.
    return height > Size.unbounded / 2 ? window.height : height
  }

  private func drawPart(of content: Subview, height: Int, on canvas: Canvas) {
    let host = canvas.pass.host
    let window = canvas.size.height
    if host.focus.wantsReveal { isScrolledByHand = false }
    offset = host.focusedID == nil && !isScrolledByHand ? lastOffset : min(offset, lastOffset)

    let shown = shownRows(at: offset, in: window)
    let inner = canvas.listen { [self] in
      scroll(for: $0, page: max(window - 3, 1), hasFocus: host.focusedID != nil)
    }
    let visible = inner[rows(shown.lowerBound - offset, count: shown.count, of: canvas)]
    content.draw(
      on: visible[rows(-shown.lowerBound, count: height, of: canvas)], alignment: .topLeading)
    if window >= Self.leastHeightWithMarkers {
      canvas[row: 0].drawCut(of: shown.lowerBound, mark: .scrollUp, in: content)
      canvas[row: window - 1].drawCut(of: height - shown.upperBound, mark: .scrollDown, in: content)
    }

    guard !isScrolledByHand, let target = canvas.pass.focusTarget else { return }
    let wanted = offset(showing: target.y + offset..<target.maxY + offset, in: window)
    if wanted != offset { host.setNeedsPass() }
    offset = wanted
  }

  /// The rows of the content that show. A marker takes the first or last row where there is a cut.
  private func shownRows(at offset: Int, in window: Int) -> Range<Int> {
    guard window >= Self.leastHeightWithMarkers else { return offset..<offset + window }
    return offset + (offset > 0 ? 1 : 0)..<offset + window - (offset < lastOffset ? 1 : 0)
  }

  /// The nearest offset that shows `target`, or the start of it if it is too tall. A target near
  /// the end brings the newest rows with it.
  private func offset(showing target: Range<Int>, in window: Int) -> Int {
    if shownRows(at: lastOffset, in: window).lowerBound <= target.lowerBound { return lastOffset }
    let marker = window >= Self.leastHeightWithMarkers ? 1 : 0
    let showingEnd = max(offset, target.upperBound + marker - window)
    return min(max(min(showingEnd, target.lowerBound - marker), 0), lastOffset)
  }

  private func scroll(for event: Event, page: Int, hasFocus: Bool) -> Bool {
    let distance: Int =
      switch event {
      case .key(.pageUp): -page
      case .key(.pageDown): page
      case .mouse(let mouse) where mouse.action == .scrollUp: -Self.wheelRows
      case .mouse(let mouse) where mouse.action == .scrollDown: Self.wheelRows
      default: 0
      }
    let moved = min(max(offset + distance, 0), lastOffset)
    guard moved != offset else { return false }
    offset = moved
    // Back at the end, the region follows new rows again, unless that would return to the focus.
    isScrolledByHand = moved < lastOffset || hasFocus
    return true
  }

  private func rows(_ first: Int, count: Int, of canvas: Canvas) -> Rect {
    Rect(x: 0, y: first, width: canvas.size.width, height: count)
  }
}

extension Canvas {
  /// Says that `count` rows are cut, if any are.
  fileprivate func drawCut(of count: Int, mark: Mark, in content: Subview) {
    guard count > 0 else { return }
    let more = content.node.scope.environment.localized(.moreRows)
    draw(mark: mark, at: .zero, stroke: .strong)
    inset(by: Insets(leading: 2)).draw("\(count) \(more)", alignment: .leading, ink: .muted)
  }
}

extension Phrase {
  /// It follows a number.
  fileprivate static let moreRows: Phrase = Phrase(
    "more", es: "más", de: "weitere", ar: "أخرى", hi: "और")
}
