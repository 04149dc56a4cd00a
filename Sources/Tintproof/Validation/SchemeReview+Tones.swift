extension SchemeReview {
  private static let gapEnding: String = " apart in OKLab, under \(ColorScheme.distinctDistance))"

  /// - Parameter judgingText: Whether to compare the tones' text forms. When some fail their
  ///   ratio, they will change anyway.
  func toneWarnings(judgingText: Bool) -> [Finding] {
    var warnings = similarStatuses(judgingText: judgingText)
    let surfaces = Surface.roles.map { OKLab(estimating: LinearRGB(scheme[$0])) }
    for tone in scheme.tones {
      let fill = OKLab(estimating: LinearRGB(scheme[tone.fill]))
      if surfaces.contains(where: { $0.distance(to: fill) < PerceivedColor.estimateLimit }),
        let warning = faintWarning(for: tone.fill)
      {
        warnings.append(warning)
      }
      if isOneSided(tone.fill) { warnings.append(oneSidedWarning(for: tone)) }
    }
    return warnings
  }

  /// At most one warning for any two statuses: about their fills, or else their text forms.
  private func similarStatuses(judgingText: Bool) -> [Finding] {
    let statuses = Tone.statuses
    let fills = statuses.map { PerceivedColor(scheme[$0.fill]) }
    let texts = judgingText ? statuses.map { PerceivedColor(scheme[$0.text]) } : nil
    var warnings: [Finding] = []
    for first in statuses.indices {
      for second in first + 1..<statuses.count {
        let (one, other) = (statuses[first], statuses[second])
        if let likeness = fills[first].likeness(to: fills[second]) {
          warnings.append(similarWarning(for: one.fill, and: other.fill, likeness))
        } else if let texts, let likeness = texts[first].likeness(to: texts[second]) {
          warnings.append(similarWarning(for: one.text, and: other.text, likeness))
        }
      }
    }
    return warnings
  }

  private func similarWarning(
    for first: ColorRole, and second: ColorRole, _ likeness: PerceivedColor.Likeness
  ) -> Finding {
    let suspects = [first, second, first.source ?? first, second.source ?? second]
    let vision = likeness.vision.map { String(joining: " with ", $0.rawValue, " vision") } ?? ""
    return Finding(
      severity: .warning, code: .similarTones,
      message: String(
        joining: first.name, " and ", second.name, " look alike", vision, " in ",
        appearance.rawValue, " ", gap(likeness.distance)),
      help: String(
        joining: "write a lighter or darker ", (culprit(among: [first, second]) ?? first).name,
        "; lightness shows with any colour vision"),
      location: location(blaming: suspects + Surface.roles), appearance: appearance)
  }

  private func faintWarning(for fill: ColorRole) -> Finding? {
    let distances = Surface.roles.map { ($0, scheme[fill].distance(to: scheme[$0])) }
    guard let (surface, distance) = distances.min(by: { $0.1 < $1.1 }),
      distance < ColorScheme.distinctDistance
    else { return nil }
    return Finding(
      severity: .warning, code: .faintTone,
      message: "\(fill) is hard to tell from \(surface) in \(appearance.rawValue) \(gap(distance))",
      help: "its fills get an outline there; to have them stand out, make \(fill) "
        + (scheme[surface].label(at: .aa).luminance > 0.5 ? "lighter" : "darker"),
      location: location(blaming: [fill, surface]), appearance: appearance)
  }

  private func isOneSided(_ fill: ColorRole) -> Bool {
    theme.appearances.contains(appearance.opposite) && scheme.origin(of: fill) == .written
      && theme[appearance.opposite].origin(of: fill) != .written
  }

  private func oneSidedWarning(for tone: Tone) -> Finding {
    let side = appearance.opposite
    let other = theme[side].adapted(to: level)
    // A colour that reads as text on the other side's surfaces also makes a good fill there.
    let twin = other.companion(tone.text, of: scheme[tone.fill])
    return Finding(
      severity: .warning, code: .oneSidedTone,
      message:
        "\(tone) is written for \(appearance.rawValue) only, so \(side.rawValue) draws it as \(other[tone.fill])",
      help: "in \"\(side.rawValue)\", write \"\(tone)\": \"\(twin)\"",
      location: location(blaming: [tone.fill]), appearance: side, foreground: tone.fill,
      suggestion: twin.description)
  }

  /// A distance under the limit, cut to three decimals.
  private func gap(_ distance: Double) -> String {
    let thousandths = Int(distance * 1000)
    return String(joining: thousandths < 10 ? "(0.00" : "(0.0", String(thousandths), Self.gapEnding)
  }
}
