/// What a reviewer needs to know about two themes: their difference, and everything that the second
/// has lost.
package struct ThemeComparison: Sendable {
  /// A passing pair is reported only if its ratio fell by this much. Computed colours are chosen to
  /// pass narrowly, so nearly any change moves their ratios a little.
  private static let noticeableFall: Double = 0.1
  /// Under this ratio, a terminal colour can hardly be seen on the background.
  private static let visibleRatio: Double = 2
  /// Not black, white or the greys, of which one is always close to the background.
  private static let hueSlots: [Int] = Array(1...6) + Array(9...14)

  package let old: Theme
  package let new: Theme
  package let tokens: [ThemeDiff.TokenChange]
  /// The pairs that fail and got worse, and those that pass but fell noticeably.
  package let pairs: [ThemeDiff.PairChange]
  /// The number of pairs that fail in both themes.
  package let stillFailingCount: Int
  private let newWarnings: [Finding]

  package init(from old: Theme, to new: Theme) {
    let diff = ThemeDiff(from: old, to: new)
    let report = ThemeValidator().validate(new)
    let known = Set(ThemeValidator().validate(old).warnings.map(Self.subject))
    self.old = old
    self.new = new
    tokens = diff.tokens
    pairs = diff.worsePairs.filter {
      !$0.passes || $0.before - $0.after >= Self.noticeableFall || Self.leaves(old.level, $0)
    }
    stillFailingCount =
      report.checkedPairCount - report.passingPairCount - pairs.count(where: \.isBroken)
    // Terminal colours are compared one by one, in `fadedTerminalColors`.
    newWarnings = report.warnings.filter {
      $0.code != .faintANSI && !known.contains(Self.subject(of: $0))
    }
  }

  /// What is worse in the second theme, besides the pairs that now fail.
  ///
  /// - Parameter severity: For a loss of contrast that breaks no pair. The rest are warnings.
  package func findings(contrastLoss severity: Finding.Severity) -> [Finding] {
    loweredLevel(severity) + worseFailures(severity) + removedModes + removedTones
      + new.appearances.flatMap(fadedTerminalColors) + newWarnings
  }

  /// What a warning is about, without the colours and distances that its message gives.
  private static func subject(of warning: Finding) -> [String?] {
    // Of two tones that look alike, `foreground` is only the one to change.
    let role = warning.code == .similarTones ? nil : warning.foreground
    let roles = role?.name ?? String(warning.message.prefix { $0 != "(" })
    return [warning.code.rawValue, warning.appearance?.rawValue, roles]
  }

  /// Whether a pair reached `level`, and no longer does.
  private static func leaves(_ level: ContrastLevel, _ change: ThemeDiff.PairChange) -> Bool {
    let required = change.pair.requiredRatio(at: level) ?? 1
    return change.before >= required && change.after < required
  }

  private func loweredLevel(_ severity: Finding.Severity) -> [Finding] {
    guard new.level.textRatio < old.level.textRatio else { return [] }
    let level = old.level.rawValue
    let count = pairs.count { Self.leaves(old.level, $0) }
    let effect = count == 1 ? "1 pair no longer reaches" : "\(count) pairs no longer reach"
    return [
      Finding(
        severity: count > 0 ? severity : .warning, code: .regression,
        message: "level was lowered from \(level) to \(new.level.rawValue)"
          + (count > 0 ? ", and \(effect) \(level)" : ""),
        help: "write \"level\": \"\(level)\" to keep it", location: new.provenance.fileLocation)
    ]
  }

  private func worseFailures(_ severity: Finding.Severity) -> [Finding] {
    pairs.filter { !$0.passedBefore && !$0.passes && $0.before - $0.after >= Self.noticeableFall }
      .map { change in
        let ink = change.pair.foreground
        let ground = change.pair.background
        return Finding(
          severity: severity, code: .regression,
          message: "\(ink) on \(ground) already failed in \(change.appearance.rawValue), and fell "
            + "from \(ContrastRatio(change.before)) to \(ContrastRatio(change.after))",
          location: new.provenance.location(of: ink, in: change.appearance),
          appearance: change.appearance,
          foreground: ink, background: ground, ratio: change.after, required: change.required)
      }
  }

  private var removedModes: [Finding] {
    old.appearances.filter { !new.appearances.contains($0) }.map { mode in
      Finding(
        severity: .warning, code: .removed,
        message:
          "\(mode.rawValue) mode was removed, so its users get \(mode.opposite.rawValue) mode",
        help: "add \"\(mode.rawValue)\" to \"appearances\" to keep it", appearance: mode)
    }
  }

  private var removedTones: [Finding] {
    let kept = new.declaredTones
    return old.declaredTones.filter { !kept.contains($0) }.map { tone in
      Finding(
        severity: .warning, code: .removed,
        message: "the tone \(tone) was removed, so views that use it are drawn in accent",
        foreground: tone.fill)
    }
  }

  private func fadedTerminalColors(in mode: Appearance) -> [Finding] {
    func ratio(ofSlot slot: Int, in theme: Theme) -> Double? {
      let mode = theme.appearance(for: mode)
      return theme.ansi[mode]?.dropFirst(slot).first?.contrast(with: theme[mode][.background])
    }
    return Self.hueSlots.compactMap { slot in
      guard let after = ratio(ofSlot: slot, in: new), after < Self.visibleRatio,
        ratio(ofSlot: slot, in: old) ?? .infinity >= Self.visibleRatio
      else { return nil }
      return Finding(
        severity: .warning, code: .regression,
        message: "ansi.\(mode.rawValue).\(slot) is now \(ContrastRatio(after)) on background",
        help: "under 2:1, programs that use this terminal colour are hard to read",
        appearance: mode, ratio: after, required: Self.visibleRatio)
    }
  }
}

/// The codes that only a comparison reports.
extension Finding.Code {
  package static let regression: Self = Self(
    "regression", summary: "A theme has less contrast than it had.")
  package static let removed: Self = Self(
    "removed", summary: "A theme, a mode or a tone is gone.")
}
