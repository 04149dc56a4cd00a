/// Room at each edge of a rectangle, in cells.
public struct Insets: Hashable, Sendable {
  /// Rows above.
  public var top: Int
  /// Columns where a line starts.
  public var leading: Int
  /// Rows below.
  public var bottom: Int
  /// Columns where a line ends.
  public var trailing: Int

  /// Creates insets edge by edge.
  public init(top: Int = 0, leading: Int = 0, bottom: Int = 0, trailing: Int = 0) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  /// Creates insets with `columns` at each side and `rows` above and below.
  public init(columns: Int, rows: Int) {
    self.init(top: rows, leading: columns, bottom: rows, trailing: columns)
  }

  /// The columns of both sides together.
  public var horizontal: Int { leading + trailing }
  /// The rows above and below together.
  public var vertical: Int { top + bottom }
}

extension Size {
  /// What is left inside `insets`.
  public func inset(by insets: Insets) -> Size {
    Size(width: width - insets.horizontal, height: height - insets.vertical)
  }

  /// This size with `insets` around it.
  public func outset(by insets: Insets) -> Size {
    Size(width: width + insets.horizontal, height: height + insets.vertical)
  }
}
