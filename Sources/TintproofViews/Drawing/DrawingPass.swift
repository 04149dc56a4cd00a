import Tintproof

/// All that one drawing of the tree produces: cells, responders, and layers still to be drawn.
@MainActor
final class DrawingPass {
  var frame: Frame
  var responders: ResponderTree = ResponderTree()
  var pendingLayers: [@MainActor () -> Void] = []
  /// How many layers that trap the focus have been asked for so far.
  var trapCount: Int = 0
  /// The part of the focused control that must be in sight, in screen coordinates.
  var focusTarget: Rect?

  /// How each style came about, so that a scrim or a shadow can be laid over what is drawn.
  private(set) var origins: [Origin] = [Origin(paint: .ink(.text), ground: .surface(.background))]
  private var indexes: [CellStyle: UInt32] = [:]
  /// The first few styles, which most screens never exceed. Searching them is quicker than hashing.
  private var common: [(origin: Origin, sheet: StyleSheet, index: UInt32)] = []
  private var latest: Int = 0
  private static let commonLimit: Int = 64

  struct Origin: Equatable {
    var paint: Paint
    var ground: Ground
    var attributes: TextAttributes = []
    var link: String?
  }

  init(size: Size, styleSheet: StyleSheet) {
    frame = Frame(size: size, depth: styleSheet.depth, appearance: styleSheet.appearance)
  }

  func styleIndex(_ origin: Origin, in sheet: StyleSheet) -> UInt32 {
    for step in 0..<common.count {
      // The next style is most often the last one again, or the one that first followed it.
      let slot = latest + step < common.count ? latest + step : latest + step - common.count
      guard common[slot].sheet === sheet, common[slot].origin == origin else { continue }
      latest = slot
      return common[slot].index
    }
    var style = sheet.style(origin.paint, on: origin.ground, attributes: origin.attributes)
    style.link = origin.link
    let index = index(of: style, origin: origin)
    if common.count < Self.commonLimit { common.append((origin, sheet, index)) }
    return index
  }

  func index(of style: CellStyle, origin: Origin) -> UInt32 {
    if let known = indexes[style] { return known }
    let index = UInt32(frame.styles.count)
    frame.styles.append(style)
    origins.append(origin)
    indexes[style] = index
    return index
  }

  /// A layer may queue more layers, such as a menu in a dialog.
  func drawLayers() {
    while !pendingLayers.isEmpty { pendingLayers.removeFirst()() }
  }

}
