// The warnings: colours that pass, but are easy to confuse or hard to see.

extension SchemeValidator {
  /// Appends the warnings about this mode of `theme`.
  ///
  /// Pass false for `comparingText` if some tones' text forms fail their ratio, since they will
  /// change anyway.
  func appendWarnings(of theme: Theme, comparingText: Bool, to warnings: inout [Finding]) {
    var statuses = StatusColors(scheme, comparingText: comparingText)
    for clash in statuses.clashes { warnings.append(similarWarning(for: clash, among: &statuses)) }
    let surfaces = Surface.roles.map { OKLab(estimating: LinearRGB(scheme[$0])) }
    func check(fill: ColorRole) {
      let estimate = OKLab(estimating: LinearRGB(scheme[fill]))
      guard surfaces.contains(where: { $0.distance(to: estimate) < PerceivedColor.estimateLimit }),
        let surface = scheme.surface(hiding: scheme[fill], as: fill)
      else { return }
      warnings.append(faintWarning(for: fill, on: surface.role, distance: surface.distance))
    }
    for tone in scheme.tones {
      check(fill: tone.fill)
      if theme.isWrittenOnly(tone, in: appearance) {
        warnings.append(oneModeWarning(for: tone, in: theme))
      }
    }
    check(fill: .selection)
    if writesContentRoles { warnings += scheme.contentClashes.map(contentWarning) }
    if let warning = ansiWarning(in: theme) { warnings.append(warning) }
  }

  // MARK: Tones that look alike

  private func similarWarning(for clash: StatusColors.Clash, among statuses: inout StatusColors)
    -> Finding
  {
    let (blamed, other) =
      scheme.isSecondToBlame(in: clash) ? (clash.second, clash.first) : (clash.first, clash.second)
    let suggestion =
      statuses.suggestion(for: blamed, apartFrom: other).map { (role: blamed, color: "\($0)") }
      ?? statuses.suggestion(for: other, apartFrom: blamed).map { (role: other, color: "\($0)") }
    let vision =
      clash.similarity.vision.map { String(joining: " with ", $0.rawValue, " vision") } ?? ""
    let help = suggestion.map {
      String(
        joining: "in \"", appearance.rawValue, "\", write \"", $0.role.name, "\": \"", $0.color,
        "\"")
    }
    let edited = scheme.deciding(blamed)
    let limit = clash.second == .primary ? "\(ColorScheme.noticeableDistance)" : Self.distinctLimit
    return Finding(
      severity: .warning, code: .similarTones,
      message: String(
        joining: clash.first.name, " and ", clash.second.name, " look alike", vision, " in ",
        appearance.rawValue, " ", gap(clash.similarity.distance, under: limit)),
      help: help ?? "no shade of either passes and is far enough away; give one another hue",
      location: scheme.origin(of: edited) == .written
        ? location(ofWritten: edited)
        : location(ofFirstAmong: [edited, scheme.deciding(other)] + Surface.roles),
      appearance: appearance, foreground: suggestion?.role ?? blamed, suggestion: suggestion?.color)
  }

  // MARK: Colours that are hard to see

  private func faintWarning(for fill: ColorRole, on surface: ColorRole, distance: Double) -> Finding
  {
    let limit = "\(ColorScheme.visibleDistance(for: fill))"
    let message =
      "\(fill) is hard to tell from \(surface) in \(appearance.rawValue) \(gap(distance, under: limit))"
    let location = location(ofFirstAmong: [fill, surface])
    guard fill == .selection else {
      return Finding(
        severity: .warning, code: .faintTone, message: message,
        help: "its fills get an outline there; to have them stand out, make \(fill) "
          + (scheme[surface].label(at: .aa).luminance > 0.5 ? "lighter" : "darker"),
        location: location, appearance: appearance)
    }
    let label = scheme.origin(of: .onSelection) == .written ? scheme[.onSelection] : nil
    let suggestion = scheme.visibleSelection(keepingLabel: label)
    return Finding(
      severity: .warning, code: .faintSelection, message: message,
      help: suggestion.map { "in \"\(appearance.rawValue)\", write \"selection\": \"\($0)\"" }
        ?? "leave selection and onSelection out to have them computed",
      location: location, appearance: appearance, foreground: fill,
      suggestion: suggestion?.description)
  }

  /// One warning for the whole palette, at its first faint colour.
  private func ansiWarning(in theme: Theme) -> Finding? {
    guard let first = theme.faintANSIIndexes(in: appearance).first,
      let color = theme.ansi[appearance]?[first],
      let message = theme.faintANSIMessage(in: appearance)
    else { return nil }
    let visible = theme.visibleANSIColor(near: color, in: appearance)
    return Finding(
      severity: .warning, code: .faintANSI,
      message: message,
      help: "colour \(first) is \(ContrastRatio(color.contrast(with: scheme[.background]))); "
        + "write \"\(visible)\", or run \"tintproof fix --strict\"",
      location: location(ofANSI: first, color) ?? location(ofFirstAmong: [.background]),
      appearance: appearance)
  }

  /// Nil if the colour is inherited, or was changed in code.
  private func location(ofANSI index: Int, _ color: Color) -> FileLocation? {
    guard let lineage = provenance.lineage, lineage.builtInID == nil,
      let written = lineage.declaration[appearance].ansi?[index],
      lineage.palette.color(of: written.value)?.blended(over: scheme[.background]) == color
    else { return nil }
    return lineage.file.location(of: written.range)
  }

  // MARK: Tints, diffs and charts

  private func contentWarning(for clash: ContentClash) -> Finding {
    let isFaint = clash.rival == .background
    let fault =
      isFaint
      ? "\(clash.role) is hard to tell from \(clash.rival)"
      : "\(clash.rival) and \(clash.role) look alike"
    let vision = clash.similarity.vision.map { " with \($0.rawValue) vision" } ?? ""
    return Finding(
      severity: .warning, code: isFaint ? .faintGround : .similarColors,
      message: "\(fault)\(vision) in \(appearance.rawValue) "
        + gap(clash.similarity.distance, under: "\(clash.role.contentDistance)"),
      help: "in \"\(appearance.rawValue)\", write \"\(clash.role)\": \"\(clash.suggestion)\"",
      location: location(ofWritten: clash.role), appearance: appearance, foreground: clash.role,
      suggestion: clash.suggestion.description)
  }

  // MARK: Tones for one mode only

  private func oneModeWarning(for tone: Tone, in theme: Theme) -> Finding {
    let mode = appearance.opposite
    let other = theme[mode].adapted(to: scheme.level)
    let variant = other.variant(of: scheme[tone.fill], for: tone)
    return Finding(
      severity: .warning, code: .oneSidedTone,
      message:
        "\(tone) is written for \(appearance.rawValue) only, so \(mode.rawValue) draws it as \(other[tone.fill])",
      help: "in \"\(mode.rawValue)\", write \"\(tone)\": \"\(variant)\"",
      location: location(ofFirstAmong: [tone.fill]), appearance: mode, foreground: tone.fill,
      suggestion: variant.description)
  }

  private static let distinctLimit: String = "\(ColorScheme.distinctDistance)"

  /// A distance under the limit, cut to three decimals.
  private func gap(_ distance: Double, under limit: String) -> String {
    let thousandths = Int(distance * 1000)
    return String(
      joining: thousandths < 10 ? "(0.00" : "(0.0", String(thousandths), " apart in OKLab, under ",
      limit, ")")
  }
}
