import Tintproof

/// The cells that one view may draw on, counted from its own top leading corner.
///
/// A canvas takes roles and never colours, and it knows its background (its ``ground``), so whatever is
/// drawn on it is a pair that the validator has checked. In a right-to-left language it is mirrored.
@MainActor
public struct Canvas {
  /// A canvas is copied for every view and table cell, so this is the only reference in it.
  let pass: DrawingPass
  /// In screen coordinates, as is `clip`.
  private(set) var frame: Rect
  private(set) var clip: Rect
  private var sheetIndex: Int32 = 0
  private(set) var glyphSet: GlyphSet = .unicode
  private(set) var isMirrored: Bool = false
  private(set) var isEnabled: Bool = true
  private(set) var owner: ViewID = ViewID()
  private var linkIndex: Int32?

  var parentResponder: Int?
  var layer: ViewID = ViewID()
  /// Whether controls that are drawn here take no input.
  private(set) var isInert: Bool = false
  private var isHidden: Bool = false

  /// The background of whatever is drawn here.
  public private(set) var ground: Ground = .surface(.background)

  init(pass: DrawingPass) {
    self.pass = pass
    frame = Rect(size: pass.frame.size)
    clip = frame
  }

  var styleSheet: StyleSheet { pass.sheets[Int(sheetIndex)] }
  var isASCII: Bool { glyphSet == .ascii }

  /// The number of columns and rows.
  public var size: Size { frame.size }

  /// The whole canvas, in its own coordinates.
  public var bounds: Rect { Rect(size: frame.size) }

  /// The rows that are visible. A long view can skip the others.
  public var visibleRows: Range<Int> {
    clip.isEmpty ? 0..<0 : clip.y - frame.y..<clip.maxY - frame.y
  }

  /// The columns that are visible. Whatever is drawn at the first of them, such as a gutter, stays
  /// in place while a scroll view moves sideways.
  public var visibleColumns: Range<Int> {
    let visible = fromScreen(clip)
    return clip.isEmpty ? 0..<0 : visible.x..<visible.maxX
  }

  /// The part of this canvas at `rect`. It is clipped to this canvas.
  public subscript(rect: Rect) -> Canvas {
    var part = self
    part.frame = onScreen(rect)
    part.clip = clip.intersection(part.frame)
    return part
  }

  /// One row of this canvas.
  public subscript(row row: Int) -> Canvas {
    self[Rect(x: 0, y: row, width: size.width, height: 1)]
  }

  /// The part of this canvas inside `insets`.
  public func inset(by insets: Insets) -> Canvas { self[bounds.inset(by: insets)] }

  /// The same cells counted from the left in every language, for text and code.
  public var leftToRight: Canvas {
    var copy = self
    copy.isMirrored = false
    return copy
  }

  /// Where a point of another canvas lies on this one, as when a click lands on a part of a view.
  public func convert(_ point: Point, from other: Canvas) -> Point {
    let cell = other.onScreen(Rect(origin: point, size: Size(width: 1, height: 1)))
    return Point(x: isMirrored ? frame.maxX - cell.maxX : cell.x - frame.x, y: cell.y - frame.y)
  }

  /// Clears the canvas to `ground`, and returns a canvas that draws on that.
  @discardableResult
  public func painted(_ ground: Ground) -> Canvas {
    var copy = self
    copy.ground = ground
    pass.frame.fill(clip, with: Cell(glyph: .space, style: copy.styleIndex(.ink(.text))))
    return copy
  }

  /// How the cell at `point` has been drawn so far, for a tool that inspects the screen.
  public func style(at point: Point) -> CellStyle? {
    let cell = onScreen(Rect(origin: point, size: Size(width: 1, height: 1))).origin
    return clip.contains(cell) ? pass.frame.style(at: cell) : nil
  }

  /// Whether `other` can be distinguished from this canvas's ground without an outline.
  public func shows(_ other: Ground) -> Bool {
    let own = styleSheet.paintedStyle(.ink(.text), on: ground, attributes: [])
    let compared = styleSheet.paintedStyle(.ink(.text), on: other, attributes: [])
    let terminalColor = styleSheet.terminalColor(behind: ground)
    guard let first = terminalColor ?? own.background.known,
      let second = styleSheet.terminalColor(behind: other) ?? compared.background.known
    else {
      return own.attributes != compared.attributes || own.background != compared.background
    }
    // Surfaces are meant to be similar. A fill needs the distance that the validator requires
    // between tones.
    if case .fill = other { return first.distance(to: second) >= 0.05 }
    // The person's own background may be all but the same as a surface.
    return terminalColor == nil ? first != second : first.distance(to: second) >= 0.02
  }

  /// The same cells, for the view at `scope`.
  func configured(for scope: _Scope) -> Canvas {
    let environment = scope.environment
    var copy = self
    copy.sheetIndex = pass.index(of: environment.styleSheet)
    copy.glyphSet = environment.glyphSet
    copy.isMirrored = environment.layoutDirection == .rightToLeft
    copy.isEnabled = environment.isEnabled
    copy.isHidden = isHidden || environment.isHidden
    copy.isInert =
      isInert || copy.isHidden || environment.isInert || environment.previewsFocus
    if copy.isHidden { copy.clip.size = .zero }
    copy.owner = scope.id
    return copy
  }

  /// The same canvas, with everything drawn on it linking to `destination`.
  func linked(to destination: String) -> Canvas {
    var copy = self
    copy.linkIndex = pass.index(ofLink: destination)
    return copy
  }

  /// The same view's canvas over the whole screen.
  var wholeScreen: Canvas {
    var copy = self
    copy.frame = Rect(size: pass.frame.size)
    copy.clip = isHidden ? Rect(size: .zero) : copy.frame
    copy.ground = .surface(.background)
    return copy
  }

  /// The same cells, with none of them visible.
  var clippedAway: Canvas {
    var copy = self
    copy.clip.size = .zero
    return copy
  }

  /// The smallest canvas that covers this one and `other`.
  func extended(over other: Canvas) -> Canvas {
    var copy = self
    copy.frame = frame.union(other.frame)
    copy.clip = clip.union(other.clip)
    return copy
  }

  func onScreen(_ rect: Rect) -> Rect {
    let x = isMirrored ? frame.maxX - rect.maxX : frame.x + rect.x
    return Rect(origin: Point(x: x, y: frame.y + rect.y), size: rect.size)
  }

  func fromScreen(_ rect: Rect) -> Rect {
    let x = isMirrored ? frame.maxX - rect.maxX : rect.x - frame.x
    return Rect(origin: Point(x: x, y: rect.y - frame.y), size: rect.size)
  }

  func styleIndex(_ paint: Paint, attributes: TextAttributes = []) -> UInt32 {
    pass.styleIndex(
      StyleOrigin(
        paint: paint, ground: ground, attributes: attributes, sheet: sheetIndex, link: linkIndex))
  }
}
