import Tintproof

/// Everything that one drawing of the tree produces: cells, responders, and layers still to draw.
///
/// Three properties are used for every cell, and checking exclusive access to them costs 3–5% of a
/// frame's instructions. Release builds skip the check, which is sound because no app code runs
/// during an access. Debug builds keep it, so every test verifies that.
@MainActor
final class DrawingPass {
  let host: ViewHost
  /// Whether the pass only looks for controls. It is never shown, so no view appears in it.
  let isProbe: Bool
  #if !DEBUG
    @exclusivity(unchecked)
  #endif
  var frame: Frame
  var responders: ResponderTree = ResponderTree()
  /// How many layers that trap the focus have been requested so far.
  var focusTrapCount: Int = 0
  /// The part of the focused control that must be visible, in screen coordinates.
  var focusTarget: Rect?

  /// The rows that an inline app's views take, without the layers above them.
  var contentHeight: Int?

  /// The roles behind each of the frame's styles, so that a scrim or a shadow can restyle cells.
  private(set) var origins: [StyleOrigin]
  /// Canvases and origins hold indexes into these, so that they are cheap to copy and compare.
  #if !DEBUG
    @exclusivity(unchecked)
  #endif
  private(set) var sheets: [StyleSheet]
  private var links: [String] = []

  private var queue: [@MainActor () -> Void] = []
  private var hasLayers: Bool = false
  #if !DEBUG
    @exclusivity(unchecked)
  #endif
  private var styleCache: StyleCache = StyleCache()
  /// The indexes of the styles that come after the first ``searchedStyleCount``.
  private var laterStyles: [CellStyle: UInt32] = [:]
  private static var searchedStyleCount: Int { 32 }

  /// Starts with every cell a space on the theme's background.
  init(host: ViewHost, styleSheet: StyleSheet, isProbe: Bool = false) {
    self.host = host
    self.isProbe = isProbe
    sheets = [styleSheet]
    let page = StyleOrigin(paint: .ink(.text), ground: .surface(.background))
    origins = [page]
    frame = Frame(
      size: host.display.size, depth: styleSheet.depth, appearance: styleSheet.appearance)
    frame.styles = [styleSheet.style(page.paint, on: page.ground, attributes: [])]
  }

  /// The rows that an inline app's views and layers take so far. Nil on a full screen.
  var inlineHeight: Int? {
    guard let contentHeight else { return nil }
    guard hasLayers else { return contentHeight }
    let isPage: [Bool] = frame.styles.map { [.background, .scrim].contains($0.pair?.background) }
    let last = (contentHeight..<frame.size.height).last { y in
      frame.row(y).contains { $0.glyph != .space || !isPage[Int($0.style)] }
    }
    return last.map { $0 + 1 } ?? contentHeight
  }

  func index(of sheet: StyleSheet) -> Int32 {
    for index in sheets.indices.reversed() where sheets[index] === sheet { return Int32(index) }
    sheets.append(sheet)
    return Int32(sheets.count - 1)
  }

  func index(ofLink destination: String) -> Int32 {
    if links.last != destination { links.append(destination) }
    return Int32(links.count - 1)
  }

  @inline(__always)
  func styleIndex(_ origin: StyleOrigin) -> UInt32 {
    styleCache.index(of: origin) ?? addStyle(for: origin)
  }

  private func addStyle(for origin: StyleOrigin) -> UInt32 {
    var style = sheets[Int(origin.sheet)]
      .style(origin.paint, on: origin.ground, attributes: origin.attributes)
    style.link = origin.link.map { links[Int($0)] }
    let index = index(of: style, origin: origin)
    styleCache.insert(index, for: origin)
    return index
  }

  func index(of style: CellStyle, origin: StyleOrigin) -> UInt32 {
    let early = frame.styles.prefix(Self.searchedStyleCount).firstIndex(of: style)
    if let known = early.map(UInt32.init) ?? laterStyles[style] { return known }
    let index = UInt32(frame.styles.count)
    frame.styles.append(style)
    origins.append(origin)
    if index >= Self.searchedStyleCount { laterStyles[style] = index }
    return index
  }

  /// Runs `work` after the tree has been drawn.
  func enqueue(_ work: @escaping @MainActor () -> Void) {
    if !isProbe { queue.append(work) }
  }

  /// The work may enqueue more, such as a menu in a dialog.
  func runQueue() {
    hasLayers = !queue.isEmpty
    while !queue.isEmpty { queue.removeFirst()() }
  }

  /// Moves the responders out. A handler may retain its canvas and so this pass, which would be a
  /// retain cycle if the pass kept the handler.
  func takeResponders() -> ResponderTree {
    defer { responders = ResponderTree() }
    return responders
  }
}
