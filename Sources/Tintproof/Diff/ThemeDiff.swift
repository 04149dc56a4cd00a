/// What changed between two themes, and what that did to their contrast.
///
/// Each mode of the second theme is compared with what the first theme draws in that mode.
///
/// ```swift
/// let diff = ThemeDiff(from: .standard, to: .forest)
/// for pair in diff.worsePairs where pair.isBroken { print(pair.pair, pair.after) }
/// ```
public struct ThemeDiff: Sendable, Hashable {
  /// A token whose value differs.
  public struct TokenChange: Sendable, Hashable {
    /// Such as `light.primary`, `spacing.lg` or `level`.
    public let path: String
    /// The first theme's value, or `nil` if it lacks the token.
    public let before: TokenValue?
    /// The second theme's value, or `nil` if it lacks the token.
    public let after: TokenValue?
    /// Whether both themes compute the colour, so that it changed only because another did.
    public let isComputed: Bool
    /// Whether it is a tint, or a colour of diffs, code or charts.
    package var isContent: Bool = false
  }

  /// A pair whose ratio fell, or that no longer reaches a raised level.
  public struct PairChange: Sendable, Hashable {
    /// The mode that it is on.
    public let appearance: Appearance
    /// Its roles.
    public let pair: ColorPair
    /// The unrounded ratio in the first theme.
    public let before: Double
    /// The unrounded ratio in the second.
    public let after: Double
    /// The ratio that the second theme's level asks for.
    public let required: Double
    /// Whether it passed in the first theme, at that theme's level.
    public let passedBefore: Bool

    /// Whether it passes in the second theme.
    public var passes: Bool { after >= required }
    /// Whether it passed, and now fails.
    public var isBroken: Bool { passedBefore && !passes }
  }

  /// The changed tokens, in the order of a theme file.
  public let tokens: [TokenChange]
  /// The pairs that got worse, light first.
  public let worsePairs: [PairChange]

  /// Whether the second theme fails a pair that the first passed.
  public var breaksPairs: Bool { worsePairs.contains(where: \.isBroken) }

  /// Compares two themes. Neither has to be readable.
  public init(from old: Theme, to new: Theme) {
    tokens =
      Self.changes(from: old.headerTokens, to: new.headerTokens)
      + new.appearances.flatMap { Self.colorChanges(from: old, to: new, in: $0) }
      + Self.changes(from: old.otherTokens, to: new.otherTokens)
    worsePairs = new.appearances.flatMap { Self.worsePairs(from: old, to: new, in: $0) }
  }

  private static func changes(from old: [Theme.Token], to new: [Theme.Token]) -> [TokenChange] {
    let before = Dictionary(old.map { ($0.path, $0.value) }) { first, _ in first }
    let after = Dictionary(new.map { ($0.path, $0.value) }) { first, _ in first }
    let paths = new.map(\.path) + old.map(\.path).filter { after[$0] == nil }
    return paths.filter { before[$0] != after[$0] }.map {
      TokenChange(path: $0, before: before[$0], after: after[$0], isComputed: false)
    }
  }

  private static func colorChanges(from old: Theme, to new: Theme, in mode: Appearance)
    -> [TokenChange]
  {
    let before = old[old.appearance(for: mode)]
    let after = new[mode]
    let roles = new.roles(in: mode) + before.roles.filter { !after.contains($0) }
    return roles.compactMap { role in
      let values = [before, after].map { scheme in
        scheme.contains(role) ? TokenValue.color(scheme[role]) : nil
      }
      guard values[0] != values[1] else { return nil }
      return TokenChange(
        path: "\(mode.rawValue).\(role)", before: values[0], after: values[1],
        isComputed: isComputed(role, in: [before, after]), isContent: role.isContent)
    }
  }

  /// A content role that both schemes inherit counts too, since it only adapted to other colours.
  private static func isComputed(_ role: ColorRole, in schemes: [ColorScheme]) -> Bool {
    if schemes.allSatisfy({ $0.origin(of: role) == .computed }) { return true }
    let givens = schemes.map { $0.content.given(role) }.map { $0?.written ?? $0?.inherited?.color }
    return role.isContent && givens[0] == givens[1]
  }

  private static func worsePairs(from old: Theme, to new: Theme, in mode: Appearance)
    -> [PairChange]
  {
    let before = old[old.appearance(for: mode)]
    let after = new[mode]
    return ColorPair.validated(roles: after.checkedRoles).compactMap { pair in
      let ratio = before.contrast(of: pair)
      let change = PairChange(
        appearance: mode, pair: pair, before: ratio, after: after.contrast(of: pair),
        required: pair.requiredRatio(at: new.level) ?? 1,
        passedBefore: ratio >= pair.requiredRatio(at: old.level) ?? 1)
      return change.after < change.before || change.isBroken ? change : nil
    }
  }
}

extension Theme {
  fileprivate var headerTokens: [Token] {
    [
      ("id", .string(id)), ("name", .string(name)), ("level", .string(level.rawValue)),
      ("appearances", .string(appearances.map(\.rawValue).joined(separator: ", "))),
    ]
  }
}
