import Tintproof

/// Applies Tokens Studio's colour modifiers, as its `sd-transforms` package does.
extension ValueResolver {
  private static let spaces: [String: MixingSpace] = [
    "srgb": .srgb, "p3": .displayP3, "hsl": .hsl, "lch": .lch,
  ]

  mutating func modified(_ base: CSSColor, by change: FileValue) throws(TokenError) -> CSSColor {
    guard !change.node.isNull, change.node.members?.isEmpty != true else { return base }
    // Tokens Studio saves a modifier that is half filled in, and does not apply it.
    let blank = ["type", "value"].first { change[$0]?.isBlank != false }
    if let key = blank ?? (change["space"]?.isBlank == true ? "space" : nil) {
      note("has a modifier with no \(key), which was ignored")
      return base
    }
    work += WorkBudget.modifierSteps
    let amount = try fraction(change["value"], called: "a modifier") ?? 0
    switch change["type"]?.string?.lowercased() ?? "" {
    case "alpha":
      return base.with(alpha: amount)
    case "lighten":
      return try shaded(base, toward: .white, amount: amount, by: change)
    case "darken":
      return try shaded(base, toward: .black, amount: amount, by: change)
    case "mix":
      guard let other = change["color"] else {
        throw change.tokenError("the mix has no second colour")
      }
      return try mixed(base, with: color(other), amount: amount, by: change)
    case let kind:
      throw change.tokenError(
        "\(kind.quotedForMessage) is not a colour modifier",
        help: "write lighten, darken, mix or alpha")
    }
  }

  /// A mix with white or black, except that HSL keeps its saturation.
  private func shaded(_ base: CSSColor, toward goal: Color, amount: Double, by change: FileValue)
    throws(TokenError) -> CSSColor
  {
    let space = try space(of: change)
    let start = space.coordinates(of: base.opaque)
    var end = space.coordinates(of: goal)
    if let hue = space.hueChannel { end[hue] = start[hue] }
    if space == .hsl { end.y = start.y }
    do { return try space.color(at: start + (end - start) * amount, alpha: base.alpha) } catch {
      throw change.tokenError(error.message)
    }
  }

  /// Unlike CSS, Tokens Studio does not weight each colour by its alpha.
  private func mixed(_ base: CSSColor, with other: CSSColor, amount: Double, by change: FileValue)
    throws(TokenError) -> CSSColor
  {
    let space = try space(of: change)
    do {
      return try space.mix(base.with(alpha: 1), other.with(alpha: 1), amount: amount)
        .with(alpha: base.alpha + (other.alpha - base.alpha) * amount)
    } catch {
      throw change.tokenError(error.message)
    }
  }

  private func space(of change: FileValue) throws(TokenError) -> MixingSpace {
    let name = change["space"]?.string ?? "srgb"
    guard let space = Self.spaces[name.lowercased()] else {
      throw change.tokenError(
        "\(name.quotedForMessage) is not a modifier's colour space",
        help: "write srgb, p3, hsl or lch")
    }
    return space
  }
}

extension FileValue {
  fileprivate var isBlank: Bool { node.isNull || string?.isEmpty == true }
}

extension CSSColor {
  func with(alpha: Double) -> CSSColor {
    var color = self
    color.alpha = min(max(alpha, 0), 1)
    return color
  }
}
