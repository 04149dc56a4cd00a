import Tintproof

/// What a theme offers to templates in one mode.
struct TemplateNames {
  let values: [String: TemplateValue]

  init(theme: Theme, appearance: Appearance) {
    let scheme = theme[appearance]
    let roles = theme.drawnRoles(in: appearance)
    let tones =
      scheme.tones + theme[appearance.opposite].tones.filter { !scheme.tones.contains($0) }
    // `roles` lacks a content role if a tone has another spelling of its name.
    let colors = (ColorRole.builtIn + roles).map { ($0.name, TemplateValue.color(scheme[$0])) }
    let others: [String: TemplateValue] = [
      "name": .text(theme.name.withVisibleControls),
      "id": .text(theme.id.withVisibleControls),
      "level": .text(theme.level.rawValue),
      "mode": .mode(appearance),
      "modes": .list(theme.appearances.map(TemplateValue.mode)),
      "isLight": .flag(appearance == .light),
      "isDark": .flag(appearance == .dark),
      "hasLight": .flag(theme.appearances.contains(.light)),
      "hasDark": .flag(theme.appearances.contains(.dark)),
      "ansi": .list(theme.ansiColors(for: appearance).map(TemplateValue.color)),
      "surfaces": Self.list(Surface.all, in: scheme),
      "diffs": Self.list(
        [.diffAdded, .diffRemoved, .diffAddedStrong, .diffRemovedStrong], in: scheme),
      "roles": .list(roles.map { Self.record($0, in: scheme) }),
      "pairs": .list(ColorPair.checked(tones: tones).map { Self.record($0, in: scheme) }),
    ]
    values = Dictionary(colors + others.map { ($0, $1) }) { _, later in later }
  }

  private static func list(_ surfaces: [Surface], in scheme: ColorScheme) -> TemplateValue {
    .list(surfaces.map { .color(scheme[$0.role]) })
  }

  private static func record(_ role: ColorRole, in scheme: ColorScheme) -> TemplateValue {
    .record([
      "name": .text(role.name.withVisibleControls), "color": .color(scheme[role]),
      "summary": .text(role.summary.withVisibleControls),
    ])
  }

  private static func record(_ pair: ColorPair, in scheme: ColorScheme) -> TemplateValue {
    let isLabel = !Surface.all.map(\.role).contains(pair.background)
    let name = isLabel ? pair.foreground.name : "\(pair.foreground) on \(pair.background)"
    return .record([
      "name": .text(name.withVisibleControls),
      "foreground": .color(scheme[pair.foreground]),
      "background": .color(scheme[pair.background]),
      "isText": .flag(pair.requiredRatio(at: .aa) == ContrastLevel.aa.textRatio),
    ])
  }
}
