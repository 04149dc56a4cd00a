/// A repaired theme, and the changes that were made.
public struct Repair: Sendable, Hashable {
  /// One role that was given another colour.
  public struct Change: Sendable, Hashable, CustomStringConvertible {
    /// The mode that changed.
    public let appearance: Appearance
    /// The role that changed.
    public let role: ColorRole
    /// Its colour in the theme that was given.
    public let before: Color
    /// Its colour in the repaired theme.
    public let after: Color
    /// Why it changed, as text to show: `was 4.29:1 on primary; AA needs 4.5:1`.
    public let reason: String

    /// The change on one line.
    public var description: String {
      "\(appearance.rawValue).\(role) \(before) → \(after): \(reason)"
    }
  }

  /// The repaired theme, with the same id.
  public let theme: Theme
  /// The roles that had to be written. Computed companions follow them, and are not listed.
  public let changes: [Change]
}

/// A theme cannot pass without changing a role that the repair was told to keep.
public struct RepairError: Error, Hashable, CustomStringConvertible {
  /// The mode that cannot be repaired.
  public let appearance: Appearance
  /// The kept roles that prevent the repair.
  public let roles: [ColorRole]
  /// What cannot be reached, and why.
  public let description: String
}

extension Theme {
  /// The nearest theme whose every pair passes. One that passes already is returned as it is.
  ///
  /// Colours keep their hue and move as little as they can in OKLab. Surfaces and fills move only
  /// where no foreground could pass on them.
  ///
  /// - Parameters:
  ///   - level: The level to reach, which the result takes as its own. The default is the theme's.
  ///   - kept: Roles whose colours must stay as they are.
  /// - Throws: Only if `kept` leaves no way to pass.
  public func repaired(level: ContrastLevel? = nil, keeping kept: Set<ColorRole> = [])
    throws(RepairError) -> Repair
  {
    var theme = self
    theme.level = level ?? self.level
    var changes: [Repair.Change] = []
    for mode in appearances {
      let repair = try SchemeRepair(self[mode], appearance: mode, level: theme.level, keeping: kept)
        .finished()
      theme[mode] = repair.scheme
      changes += repair.changes
    }
    return Repair(theme: theme, changes: changes)
  }
}
