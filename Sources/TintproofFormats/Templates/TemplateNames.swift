import Tintproof

/// What a theme offers to templates in one mode.
struct TemplateNames {
  let values: [String: TemplateValue]

  init(theme: Theme, appearance: Appearance) {
    let scheme = theme[appearance]
    // A mode may lack a content role, if the other mode declares a tone of that name.
    let colors = (ColorRole.builtIn + theme.roles(in: appearance)).map {
      ($0.name, TemplateValue.color(scheme[$0]))
    }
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
      "roles": .list(theme.roles(in: appearance).map { Self.record($0, in: scheme) }),
      "pairs": .list(ColorPair.checked(tones: scheme.tones).map { Self.record($0, in: scheme) }),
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
