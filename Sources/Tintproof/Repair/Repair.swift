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

  /// Which warnings a repair clears.
  package enum Scope: Sendable {
    /// Only those that it would add itself.
    case addedWarnings
    /// All those about roles. The ANSI colours stay as they are.
    case roleWarnings
    /// Those about ANSI colours too.
    case allWarnings
  }

  /// One ANSI colour that was made visible.
  package struct ANSIChange: Sendable, Hashable {
    package let appearance: Appearance
    package let index: Int
    package let before: Color
    package let after: Color
    package let reason: String
  }

  /// The repaired theme, with the same id.
  public let theme: Theme
  /// The roles that had to be written. Computed companions follow them, and are not listed.
  public let changes: [Change]
  package let ansiChanges: [ANSIChange]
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
  /// where no foreground could pass on them, or to avoid a warning that the theme did not have:
  /// statuses that were distinct stay so.
  ///
  /// - Parameters:
  ///   - level: The level to reach, which the result takes as its own. The default is the theme's.
  ///   - kept: Roles whose colours must stay as they are.
  /// - Throws: Only if `kept` leaves no way to pass.
  public func repaired(level: ContrastLevel? = nil, keeping kept: Set<ColorRole> = [])
    throws(RepairError) -> Repair
  {
    try repaired(level: level, keeping: kept, clearing: .addedWarnings)
  }

  /// The nearest theme whose every pair passes, without the warnings that can be cleared.
  package func repaired(
    level: ContrastLevel? = nil, keeping kept: Set<ColorRole> = [], clearing scope: Repair.Scope
  ) throws(RepairError) -> Repair {
    var theme = self
    theme.level = level ?? self.level
    var repairs: [(mode: Appearance, repair: SchemeRepair)] = []
    for mode in appearances {
      let repair = try SchemeRepair(self[mode], appearance: mode, level: theme.level, keeping: kept)
        .finished()
      theme[mode] = repair.scheme
      repairs.append((mode, repair))
    }
    // Warnings come second, because one of them compares the two modes.
    let baseline = scope == .addedWarnings ? self : nil
    var changes: [Repair.Change] = []
    for (mode, var repair) in repairs {
      for tone in theme.oneModeTones(in: mode.opposite, besidesThoseOf: baseline)
      where !kept.contains(tone.fill) {
        repair.change(
          tone.fill, to: repair.scheme.variant(of: theme[mode.opposite][tone.fill], for: tone),
          because: "was written for \(mode.opposite.rawValue) only")
      }
      var warnings = WarningRepair(
        repair, allowingWarningsOf: baseline?[mode],
        validated: scope == .allWarnings ? self[mode] : nil)
      warnings.run()
      theme[mode] = warnings.repair.scheme
      changes += warnings.repair.changes
    }
    let ansiChanges = scope == .allWarnings ? theme.revealANSIColors(keeping: kept) : []
    return Repair(theme: theme, changes: changes, ansiChanges: ansiChanges)
  }

  /// Clears the warnings about written tints, diff backgrounds and chart colours, and no others.
  package mutating func separateContentColors() -> [Repair.Change] {
    var changes: [Repair.Change] = []
    for mode in appearances {
      for clash in self[mode].contentClashes {
        changes.append(
          Repair.Change(
            appearance: mode, role: clash.role, before: self[mode][clash.role],
            after: clash.suggestion, reason: clash.reason))
        self[mode][clash.role] = clash.suggestion
      }
    }
    return changes
  }

  private func oneModeTones(in mode: Appearance, besidesThoseOf baseline: Theme?) -> [Tone] {
    guard appearances.contains(mode) else { return [] }
    return self[mode].tones.filter {
      isWrittenOnly($0, in: mode) && baseline?.isWrittenOnly($0, in: mode) != true
    }
  }

  private mutating func revealANSIColors(keeping kept: Set<ColorRole>) -> [Repair.ANSIChange] {
    var changes: [Repair.ANSIChange] = []
    for mode in appearances {
      let scheme = self[mode]
      for index in faintANSIIndexes(in: mode) {
        guard let before = ansi[mode]?[index] else { continue }
        let after = visibleANSIColor(near: before, in: mode)
        ansi[mode]?[index] = after
        let ratio = ContrastRatio(before.contrast(with: scheme[.background]))
        changes.append(
          Repair.ANSIChange(
            appearance: mode, index: index, before: before, after: after,
            reason: "was \(ratio) on background, under \(Int(Self.visibleANSIRatio)):1"))
      }
      // Computed syntax and chart roles take their hues from the ANSI colours.
      for role in scheme.roles where kept.contains(role) && self[mode][role] != scheme[role] {
        self[mode][role] = scheme[role]
      }
    }
    return changes
  }
}
