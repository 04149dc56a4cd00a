extension SchemeReview {
  /// An error for each failing pair; but where the surfaces leave no colour that could pass, one
  /// error for them in place of all the pairs on them.
  func errors(for failing: [ColorPair]) -> [Finding] {
    guard !failing.isEmpty else { return [] }
    guard scheme.requirement(for: .text)?.nearest(to: scheme[.text]) == nil else {
      return failing.map(error)
    }
    return [surfacesError] + failing.filter(\.foreground.isLabel).map(error)
  }

  private func error(for pair: ColorPair) -> Finding {
    let (foreground, background) = (pair.foreground, pair.background)
    let ratio = scheme.contrast(of: pair)
    let required = pair.requiredRatio(at: level) ?? 1
    let suggestion = passingColor(for: foreground)
    return Finding(
      severity: .error, code: .contrast,
      message: "\(foreground) on \(background) is \(ContrastRatio(ratio)) \(demand(required))",
      help: suggestion.map { help(for: pair, suggesting: $0) } ?? helpWithoutLabel(for: pair),
      location: location(
        blaming: suggestion == nil ? [background, foreground] : [foreground, background]),
      appearance: appearance, foreground: foreground, background: background, ratio: ratio,
      required: required, suggestion: suggestion?.description)
  }

  /// A colour for a foreground that passes on all its grounds.
  private func passingColor(for role: ColorRole) -> Color? {
    guard role.isLabel, let fill = role.source.map({ scheme[$0] }) else {
      return scheme.requirement(for: role)?.nearest(to: scheme[role])
    }
    return fill.takesLabel(at: level) ? fill.label(at: level) : nil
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

  /// At AAA a fill of middling lightness takes neither black nor white, so it has to move.
  private func helpWithoutLabel(for pair: ColorPair) -> String {
    let fill = scheme[pair.background]
    let nearest = fill.nearestFillTakingLabel(at: level)
    let label =
      scheme.origin(of: pair.foreground) == .written ? " and leave \(pair.foreground) out" : ""
    return
      "no label passes on \(fill); write \"\(pair.background)\": \"\(nearest)\"\(label)"
  }

  private var surfacesError: Finding {
    let named = Surface.roles.map { "\($0) \(scheme[$0])" }
    // The surface that suits the text least is the likeliest mistake.
    let suspects = Surface.roles.sorted {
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
        + demand(level.textRatio),
      help: "make all three surfaces light, or all three dark" + remark,
      location: location(blaming: suspects), appearance: appearance, required: level.textRatio)
  }
}
