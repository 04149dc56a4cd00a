import Tintproof

/// All that one drawing of the tree produces: cells, responders, and layers still to be drawn.
@MainActor
final class DrawingPass {
  let screen: Screen
  /// Run-time checks of exclusive access were a twentieth of a frame. No code of an app's runs
  /// during an access to a property that goes without them.
  @exclusivity(unchecked) var frame: Frame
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
  @exclusivity(unchecked) private var common: [(origin: Origin, index: UInt32)] = []
  @exclusivity(unchecked) private var latest: Int = 0
  private static let commonLimit: Int = 64

  /// What canvases and origins refer to by number, so that they are cheap to copy and compare.
  @exclusivity(unchecked) private(set) var sheets: [StyleSheet]
  private var links: [String] = []

  struct Origin: Equatable {
    var paint: Paint
    var ground: Ground
    var attributes: TextAttributes = []
    var sheet: Int32 = 0
    var link: Int32?
  }

  init(screen: Screen, styleSheet: StyleSheet) {
    (self.screen, sheets) = (screen, [styleSheet])
    frame = Frame(
      size: screen.display.size, depth: styleSheet.depth, appearance: styleSheet.appearance)
  }

  func number(of sheet: StyleSheet) -> Int32 {
    if let known = sheets.lastIndex(where: { $0 === sheet }) { return Int32(known) }
    sheets.append(sheet)
    return Int32(sheets.count - 1)
  }

  func number(ofLink destination: String) -> Int32 {
    if links.last != destination { links.append(destination) }
    return Int32(links.count - 1)
  }

  func styleIndex(_ origin: Origin) -> UInt32 {
    for step in 0..<common.count {
      // The next style is most often the last one again, or the one that first followed it.
      let slot = latest + step < common.count ? latest + step : latest + step - common.count
      guard common[slot].origin == origin else { continue }
      latest = slot
      return common[slot].index
    }
    var style = sheets[Int(origin.sheet)]
      .style(origin.paint, on: origin.ground, attributes: origin.attributes)
    style.link = origin.link.map { links[Int($0)] }
    let index = index(of: style, origin: origin)
    if common.count < Self.commonLimit { common.append((origin, index)) }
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
