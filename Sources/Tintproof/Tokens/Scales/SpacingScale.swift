/// Distances in columns. Cells are about twice as tall as wide, so the same step is half as many
/// rows, rounded down. A value outside ``range`` is clamped.
public struct SpacingScale: Sendable, Hashable {
  /// The columns that a step may have.
  public static let range: ClosedRange<Int> = 0...16

  /// The tightest step.
  public var xs: Int = 0 { didSet { xs = xs.clamped(to: Self.range) } }
  /// Between a mark and its label.
  public var sm: Int = 1 { didSet { sm = sm.clamped(to: Self.range) } }
  /// Between related things.
  public var md: Int = 2 { didSet { md = md.clamped(to: Self.range) } }
  /// Between groups.
  public var lg: Int = 4 { didSet { lg = lg.clamped(to: Self.range) } }
  /// Between sections.
  public var xl: Int = 6 { didSet { xl = xl.clamped(to: Self.range) } }

  /// The columns of a step.
  public subscript(space: Space) -> Int {
    switch space.key {
    case .none: 0
    case .xs: xs
    case .sm: sm
    case .md: md
    case .lg: lg
    case .xl: xl
    }
  }
}

/// A step of the spacing scale.
public struct Space: Sendable, Hashable, BitwiseCopyable {
  enum Key: String, CaseIterable {
    case none, xs, sm, md, lg, xl
  }

  let key: Key

  /// No space in any theme.
  public static let none: Space = Space(key: .none)
  /// The tightest step.
  public static let xs: Space = Space(key: .xs)
  /// Between a mark and its label.
  public static let sm: Space = Space(key: .sm)
  /// Between related things.
  public static let md: Space = Space(key: .md)
  /// Between groups.
  public static let lg: Space = Space(key: .lg)
  /// Between sections.
  public static let xl: Space = Space(key: .xl)

  /// Every step, from ``none`` up.
  public static let all: [Space] = Key.allCases.map(Space.init)

  /// The name in theme files.
  public var name: String { key.rawValue }
}
