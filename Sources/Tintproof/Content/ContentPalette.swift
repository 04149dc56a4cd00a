/// Computes the content roles that no theme gives: tints, and the colours of diffs, code and charts.
struct ContentPalette {
  private let scheme: ColorScheme

  /// The OKLab distance at which a quiet background shows against the one around it.
  static let groundDistance: Double = 0.03

  init(_ scheme: ColorScheme) {
    self.scheme = scheme
  }

  /// The colour of `role`, along with any others that have to be chosen together with it.
  func colors(including role: ColorRole) -> [ColorRole: Color] {
    let source = scheme[role.source ?? role]
    switch role.group {
    case .syntax, .charts:
      let members = ColorRole.content.filter { $0.group == role.group }
      let colors = members.indices.map { index in
        var color = source.oklch
        color.hue += 45 * Double(index)
        return passing(Color(keepingHueOf: color), as: members[index])
      }
      return Dictionary(uniqueKeysWithValues: zip(members, colors))
    default:
      return [role: ground(towards: source, from: role.source?.isContent == true ? source : nil)]
    }
  }

  /// The nearest colour with the hue of `color` that passes as `role`: on the surfaces, and for
  /// syntax also on the diff backgrounds if any colour can.
  func passing(_ color: Color, as role: ColorRole) -> Color {
    guard let onSurfaces = scheme.requirement(for: role) else { return color }
    if role.group == .syntax {
      let diffRoles = ColorRole.content.filter { $0.group == .diff }
      let grounds = (Surface.roles + diffRoles).map { scheme[$0] }
        .sorted { $0.luminance < $1.luminance }
      let onExtremes = ContrastRequirement(
        onSurfaces.ratio, on: grounds[0], grounds[grounds.count / 2], grounds[grounds.count - 1])
      if let best = onExtremes.nearest(to: color),
        grounds.allSatisfy({ best.contrast(with: $0) >= onSurfaces.ratio })
      {
        return best
      }
    }
    return onSurfaces.nearest(to: color) ?? onSurfaces.bestExtreme
  }

  private func ground(towards hue: Color, from line: Color?) -> Color {
    var color = hue.oklch
    let base = (line ?? scheme[.background]).oklch
    color.lightness = base.lightness + (base.lightness < 0.6 ? 0.06 : -0.04)
    color.chroma = line == nil ? min(color.chroma, 0.035) : 2 * color.chroma
    return Color(keepingHueOf: color)
  }
}
