/// Checks one mode of a theme, and finds where in the file each problem was written.
struct SchemeValidator {
  let provenance: Provenance
  let appearance: Appearance
  /// The mode as it is drawn at the level that is checked.
  let scheme: ColorScheme
  let writesContentRoles: Bool

  /// A pair, with the facts that checking it needs already looked up.
  private struct Check {
    let foregroundSlot: Int
    let backgroundSlot: Int
    let use: RoleDefinition.Use
    let pair: ColorPair
  }

  private let checks: [Check]
  /// The pairs of the syntax and chart roles that the theme writes.
  private let contentPairs: [ColorPair]

  /// Every scheme that declares no tone has the same checks.
  private static let builtInChecks: [Check] = checks(for: Theme.standard.light)

  private static func checks(for scheme: ColorScheme) -> [Check] {
    ColorPair.validated(roles: scheme.coreRoles).map { pair in
      Check(
        foregroundSlot: scheme.slot(of: pair.foreground),
        backgroundSlot: scheme.slot(of: pair.background), use: pair.foreground.use, pair: pair)
    }
  }

  init(_ theme: borrowing Theme, appearance: Appearance, level: ContrastLevel) {
    provenance = theme.provenance
    self.appearance = appearance
    scheme = theme[appearance].adapted(to: level)
    checks = scheme.declaredTones.isEmpty ? Self.builtInChecks : Self.checks(for: scheme)
    let written = scheme.content.writtenRoles
    writesContentRoles = !written.isEmpty
    contentPairs = written.isEmpty ? [] : ColorPair.validated(roles: written)
  }

  private var level: ContrastLevel { scheme.level }

  var checkedPairCount: Int { checks.count + contentPairs.count }

  var failingPairs: [ColorPair] {
    // Each colour is in several pairs, so compute its luminance once.
    let luminances = scheme.entries.map { $0.color.luminance }
    var failing: [ColorPair] = []
    for check in checks {
      let ratio = ContrastRatio.between(
        luminances[check.foregroundSlot], luminances[check.backgroundSlot])
      if ratio < check.use.requiredRatio(at: level) ?? 0 { failing.append(check.pair) }
    }
    for pair in contentPairs where scheme.contrast(of: pair) < pair.requiredRatio(at: level) ?? 0 {
      failing.append(pair)
    }
    return failing
  }

  /// The first of `candidates` that this theme wrote, since that is the one its author can change.
  private func responsibleRole(among candidates: [ColorRole]) -> ColorRole? {
    candidates.first {
      scheme.isEdited($0) && scheme.origin(of: $0) == .written
    }
      ?? candidates.first { scheme.origin(of: $0) == .written }
  }

  /// Where the responsible role was written. If the theme wrote none of them, the problem comes
  /// from the parent or from the level.
  func location(ofFirstAmong candidates: [ColorRole]) -> FileLocation? {
    guard let role = responsibleRole(among: candidates) else {
      // An inherited role may still get its colour from this file's palette.
      return candidates.compactMap { provenance.location(of: $0, in: appearance) }.first
        ?? provenance.fileLocation
    }
    return location(ofWritten: role)
  }

  /// Nil if code changed the role after it was loaded.
  func location(ofWritten role: ColorRole) -> FileLocation? {
    scheme.isEdited(role) ? nil : provenance.location(of: role, in: appearance)
  }

  /// Ends a message: `in light; AA needs 4.5:1`.
  private func requirementText(_ ratio: Double) -> String {
    "in \(appearance.rawValue); \(level.requirementText(ratio))"
  }

  /// An error for each failing pair. If no colour could pass on all three surfaces, one error about
  /// the surfaces replaces those for the pairs on them.
  func errors(for failing: [ColorPair]) -> [Finding] {
    guard !failing.isEmpty else { return [] }
    guard scheme.requirement(for: .text)?.nearest(to: scheme[.text]) == nil else {
      return failing.map(error)
    }
    return [surfacesError] + failing.filter(\.foreground.isLabel).map(error)
  }

  private func error(for pair: ColorPair) -> Finding {
    let foreground = pair.foreground
    let background = pair.background
    let ratio = scheme.contrast(of: pair)
    let required = pair.requiredRatio(at: level) ?? 1
    let suggestion = passingColor(for: foreground)
    return Finding(
      severity: .error, code: .contrast,
      message:
        "\(foreground) on \(background) is \(ContrastRatio(ratio)) \(requirementText(required))",
      help: suggestion.map { help(for: pair, suggesting: $0) } ?? helpWithoutLabel(for: pair),
      location: location(
        ofFirstAmong: suggestion == nil ? [background, foreground] : [foreground, background]),
      appearance: appearance, foreground: foreground, background: background, ratio: ratio,
      required: required, suggestion: suggestion?.description)
  }

  /// A colour for a foreground that passes on all its backgrounds.
  private func passingColor(for role: ColorRole) -> Color? {
    guard role.isLabel, let fill = role.source.map({ scheme[$0] }) else {
      return scheme.requirement(for: role)?.nearest(to: scheme[role])
    }
    return fill.hasPassingLabel(at: level) ? fill.label(at: level) : nil
  }

  private func help(for pair: ColorPair, suggesting color: Color) -> String {
    let role = pair.foreground
    let value = "\"\(color)\" (\(ContrastRatio(color.contrast(with: scheme[pair.background]))))"
    guard scheme.origin(of: role) == .written else {
      return "\(role) is inherited; in \"\(appearance.rawValue)\", write \"\(role)\": \(value)"
    }
    return role.source == nil
      ? "write \(value)" : "leave \(role) out to have it computed, or write \(value)"
  }

  /// At AAA neither black nor white passes on a fill of medium lightness, so the fill must change.
  private func helpWithoutLabel(for pair: ColorPair) -> String {
    let fill = scheme[pair.background]
    let nearest = fill.nearestFillWithPassingLabel(at: level)
    let label =
      scheme.origin(of: pair.foreground) == .written ? " and leave \(pair.foreground) out" : ""
    return
      "no label passes on \(fill); write \"\(pair.background)\": \"\(nearest)\"\(label)"
  }

  private var surfacesError: Finding {
    let named = Surface.roles.map { "\($0) \(scheme[$0])" }
    // The surface with the least contrast against the text is most likely the mistake.
    let candidates = Surface.roles.sorted {
      scheme[$0].contrast(with: scheme[.text]) < scheme[$1].contrast(with: scheme[.text])
    }
    let inherited = Surface.roles.filter { scheme.origin(of: $0) != .written }.map(\.name)
    let remark =
      (1...2).contains(inherited.count)
      ? "; write \(inherited.joined(separator: " and ")) too, which \(inherited.count == 1 ? "is" : "are") now inherited"
      : ""
    return Finding(
      severity: .error, code: .surfaces,
      message: "no colour can be read on all of \(named[0]), \(named[1]) and \(named[2]) "
        + requirementText(level.textRatio),
      help: "make all three surfaces light, or all three dark" + remark,
      location: location(ofFirstAmong: candidates), appearance: appearance,
      required: level.textRatio)
  }
}
