import Tintproof

/// The person's own background as the page of a theme. No validator has seen that colour, so each
/// foreground is moved until it passes on it.
@MainActor
struct TerminalPage {
  private struct Request: Hashable {
    let color: Color
    let requirement: ContrastRequirement
  }

  /// The roles that are only a shade. In the other mode, the nearest passing shade of each would be
  /// the same grey.
  private static let neutralRoles: Set<ColorRole> = [
    .text, .textMuted, .textDisabled, .border, .borderStrong,
  ]
  /// Decoration keeps the contrast that it has on the theme's own page, up to this.
  private static let decorationRatio: Double = 2
  /// Finding a colour is a search, and a style sheet lasts for only one frame.
  private static var found: (exact: [Request: Color], indexed: [Request: UInt8]) = ([:], [:])
  private static let foundLimit: Int = 1024

  let background: Color
  private let colors: ColorScheme
  private let level: ContrastLevel
  private let isOtherMode: Bool

  /// Fails if no text can pass on `background`, as on a medium grey at AAA.
  init?(background: Color, colors: ColorScheme, level: ContrastLevel) {
    let text = ContrastRequirement(level.textRatio, on: background)
    guard text.isMet(by: text.bestExtreme) else { return nil }
    self.background = background
    self.colors = colors
    self.level = level
    isOtherMode = Appearance(background: background) != Appearance(background: colors[.background])
  }

  /// The colour of the pair's foreground on this page.
  func color(of pair: ColorPair) -> Color {
    guard let requirement = requirement(for: pair) else {
      return colors.colors(of: pair).foreground
    }
    let request = Request(color: preferredColor(of: pair.foreground), requirement: requirement)
    return Self.lookUp(request, in: &Self.found.exact) {
      requirement.nearest(to: request.color) ?? requirement.bestExtreme
    }
  }

  /// The same with 256 colours. `chosen` is the index for the theme's own page. It keeps the tones
  /// apart, so it stays if it passes.
  func index(of pair: ColorPair, chosen: UInt8) -> UInt8 {
    guard let requirement = requirement(for: pair),
      isOtherMode || !requirement.isMet(by: Color(xtermIndex: chosen))
    else { return chosen }
    let request = Request(color: color(of: pair), requirement: requirement)
    return Self.lookUp(request, in: &Self.found.indexed) {
      background.xtermIndex(near: request.color.nearestXtermIndex, reaching: requirement.ratio)
    }
  }

  /// Nil for what must keep its colour, such as the end cap of a fill.
  private func requirement(for pair: ColorPair) -> ContrastRequirement? {
    if let ratio = pair.requiredRatio(at: level) {
      return ContrastRequirement(ratio, on: background)
    }
    guard Self.neutralRoles.contains(pair.foreground) else { return nil }
    let own = colors[pair.foreground].contrast(with: colors[.background])
    return ContrastRequirement(min(own, Self.decorationRatio), on: background)
  }

  private func preferredColor(of role: ColorRole) -> Color {
    guard isOtherMode, Self.neutralRoles.contains(role) else { return colors[role] }
    return Theme.standard[Appearance(background: background)][role]
  }

  private static func lookUp<Value>(
    _ request: Request, in known: inout [Request: Value], orFind find: () -> Value
  ) -> Value {
    if let value = known[request] { return value }
    if known.count >= foundLimit { known.removeAll(keepingCapacity: true) }
    let value = find()
    known[request] = value
    return value
  }
}
