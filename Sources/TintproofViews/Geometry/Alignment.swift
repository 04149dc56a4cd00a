/// The horizontal position of content in a wider area.
public enum HorizontalAlignment: Sendable {
  /// Where a line starts: the left, or the right in a right-to-left language.
  case leading
  /// In the middle.
  case center
  /// Where a line ends.
  case trailing

  /// The columns to leave before the content when `slack` are spare.
  public func offset(slack: Int) -> Int {
    switch self {
    case .leading: 0
    case .center: max(slack, 0) / 2
    case .trailing: max(slack, 0)
    }
  }
}

/// The vertical position of content in a taller area.
public enum VerticalAlignment: Sendable {
  /// At the top.
  case top
  /// In the middle.
  case center
  /// At the bottom.
  case bottom

  /// The rows to leave above the content when `slack` are spare.
  public func offset(slack: Int) -> Int {
    switch self {
    case .top: 0
    case .center: max(slack, 0) / 2
    case .bottom: max(slack, 0)
    }
  }
}

/// The position of content in a larger rectangle.
public struct Alignment: Hashable, Sendable {
  /// The horizontal position.
  public var horizontal: HorizontalAlignment
  /// The vertical position.
  public var vertical: VerticalAlignment

  /// Creates an alignment from its two parts.
  public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
    self.horizontal = horizontal
    self.vertical = vertical
  }

  /// The top leading corner.
  public static let topLeading: Alignment = Alignment(horizontal: .leading, vertical: .top)
  /// The middle of the top edge.
  public static let top: Alignment = Alignment(horizontal: .center, vertical: .top)
  /// The top trailing corner.
  public static let topTrailing: Alignment = Alignment(horizontal: .trailing, vertical: .top)
  /// The middle of the leading edge.
  public static let leading: Alignment = Alignment(horizontal: .leading, vertical: .center)
  /// The middle.
  public static let center: Alignment = Alignment(horizontal: .center, vertical: .center)
  /// The middle of the trailing edge.
  public static let trailing: Alignment = Alignment(horizontal: .trailing, vertical: .center)
  /// The bottom leading corner.
  public static let bottomLeading: Alignment = Alignment(horizontal: .leading, vertical: .bottom)
  /// The middle of the bottom edge.
  public static let bottom: Alignment = Alignment(horizontal: .center, vertical: .bottom)
  /// The bottom trailing corner.
  public static let bottomTrailing: Alignment = Alignment(horizontal: .trailing, vertical: .bottom)

  /// The rectangle that content of `size` takes in `room`.
  public func place(_ size: Size, in room: Rect) -> Rect {
    Rect(
      origin: Point(
        x: room.x + horizontal.offset(slack: room.width - size.width),
        y: room.y + vertical.offset(slack: room.height - size.height)),
      size: size)
  }
}
