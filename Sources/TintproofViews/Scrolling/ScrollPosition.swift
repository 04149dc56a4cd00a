/// Where a ``ScrollView`` is scrolled to. Bind one to read that, and change it to scroll.
///
/// ```swift
/// struct Log: View {
///   let lines: [String]
///   @State private var position = ScrollPosition.end
///
///   var body: some View {
///     ScrollView(position: $position) { ForEach(lines.indices) { Text(lines[$0]) } }
///       .followsEnd()
///       .onKey("g", label: "top") { position = .top }
///     Text(position.isAtEnd ? "Following" : "Paused")
///   }
/// }
/// ```
///
/// The scroll view writes back where it has arrived, before the frame is shown.
public struct ScrollPosition: Equatable {
  /// A place whose offset is not known until the content is laid out.
  enum Destination: Equatable {
    case end
    case rect(Rect, anchor: VerticalAlignment?)
    case view(id: AnyHashable, anchor: VerticalAlignment?)
  }

  /// The cell of the content that is in the top leading corner.
  public var offset: Point {
    didSet { if offset.y != oldValue.y { head(for: nil) } }
  }
  /// Whether the last row is in view. A view that is ``ScrollView/followsEnd(_:)`` follows for
  /// as long as this is true.
  public internal(set) var isAtEnd: Bool = false
  /// The rows of the content that were in view in the last frame.
  public internal(set) var visibleRows: Range<Int> = 0..<0
  /// The rows that the whole content had in the last frame.
  public internal(set) var contentHeight: Int = 0

  var destination: Destination?

  /// The start of the content.
  public static var top: ScrollPosition { ScrollPosition() }

  /// The end of the content.
  public static var end: ScrollPosition {
    var position = ScrollPosition()
    position.head(for: .end)
    return position
  }

  /// Creates a position at `offset`. One that lies outside the content stops at its edge.
  public init(offset: Point = .zero) {
    self.offset = offset
  }

  /// Scrolls to the element of a ``ForEach``, or the view with ``View/id(_:)``, that has `id`.
  ///
  /// It goes to the top, centre or bottom that `anchor` names. With no anchor, the content moves
  /// only as far as it must. An id that no view has is ignored.
  public mutating func scrollTo(id: some Hashable, anchor: VerticalAlignment? = nil) {
    head(for: .view(id: AnyHashable(id), anchor: anchor))
  }

  /// Scrolls to some cells of the content. See ``scrollTo(id:anchor:)`` for `anchor`.
  ///
  /// A rectangle with no width scrolls only up or down.
  public mutating func scrollTo(_ rect: Rect, anchor: VerticalAlignment? = nil) {
    head(for: .rect(rect, anchor: anchor))
  }

  mutating func head(for destination: Destination?) {
    self.destination = destination
    isAtEnd = destination == .end
  }
}
