import Tintproof

/// One meaning that a role's token may have.
struct RoleRule {
  /// The number that the name must have.
  enum Step {
    case absent
    case exactly(Int)
    /// This step of a Radix scale, in which each of the twelve has a set use.
    case radix(Int)
    /// Any step of a ramp. The one for solid fills is best.
    case ramp
  }

  let needs: Concepts
  /// What else the name may say. A name that says less is better.
  let allows: Concepts
  let step: Step

  init(_ needs: Concepts, allows: Concepts = [], step: Step = .absent) {
    self.needs = needs
    self.allows = allows.union(needs).union(.base)
    self.step = step
  }

  func fits(_ concepts: Concepts) -> Bool {
    concepts.rawValue & needs.rawValue == needs.rawValue
      && concepts.rawValue & ~allows.rawValue == 0
  }
}

/// The meanings that design systems give the token for each role, best first.
enum RoleRules {
  /// The roles that are matched, in order. A colour is checked against the roles before it.
  static let roles: [ColorRole] =
    [.background, .surface, .surfaceRaised, .primary, .accent] + Tone.statuses.map(\.fill)
    + [.text, .textMuted, .textDisabled, .border, .borderStrong]
    + [.link, .focus, .selection, .onSelection]
    + ([.primary, .accent] + Tone.statuses).flatMap { [$0.label, $0.text] }

  private static let all: [RoleRule] = roles.flatMap { rules(for: $0, fill: nil) }

  /// Whether a name could be that of a role.
  static func namesRole(_ name: TokenName) -> Bool {
    !name.concepts.overlaps([.unknown, .gray, .hue]) && all.contains { $0.fits(name.concepts) }
  }

  /// - Parameter fill: The name that was matched to the fill of the role's tone. A label belongs to
  ///   that token: if the primary is `accent`, its label is `on-accent`.
  static func rules(for role: ColorRole, fill: TokenName?) -> [RoleRule] {
    guard let tone = role.tone else { return neutrals[role] ?? [] }
    if role == .primary { return primary }
    if role == .accent { return accent }
    let own = statuses[tone] ?? []
    if role == tone.fill { return status(own) }
    var families = [fill?.concepts.intersection(.tones) ?? []]
    if families[0].overlaps([.secondary, .tertiary]) { families[0].remove(.brand) }
    families = (tone == .primary ? [.primary, .brand] : [own]) + families
    return families.filter { !$0.isEmpty }.flatMap(role == tone.label ? label(on:) : text(of:))
  }

  private static let statuses: [Tone: Concepts] = [
    .success: .success, .warning: .warning, .error: .error, .info: .info,
  ]

  // MARK: Tones

  private static let grounds: Concepts = [.background, .surface, .fill]

  private static let primary: [RoleRule] = [
    [RoleRule(.primary), RoleRule([.brand, .primary])], fills(of: .brand),
    [
      RoleRule([.action, .primary], allows: grounds), RoleRule(.action),
      RoleRule([.button, .primary], allows: grounds.union([.brand, .action, .solid])),
      RoleRule([.primary, .solid], allows: grounds), RoleRule([.primary, .strong]),
      RoleRule([.primary, .fill]), RoleRule([.brand, .text]), RoleRule([.primary, .text]),
    ],
    [.primary, [.brand, .primary], .brand].map { RoleRule($0, step: .ramp) },
    fills(of: .accent),
    [RoleRule([.accent, .primary]), RoleRule(.accent, allows: .primary, step: .ramp)],
    [RoleRule(.primary, allows: grounds.union(.strong))], fills(of: .action),
    [
      RoleRule(.action, step: .ramp), RoleRule([.primary, .hue], allows: .brand),
      RoleRule([.brand, .hue]), RoleRule(.brand, allows: [.text, .icon, .primary]),
      RoleRule(.button, allows: [.background, .brand]), RoleRule(.link, allows: .text),
      RoleRule([.text, .action]),
    ],
  ].flatMap(\.self)

  private static let accent: [RoleRule] =
    fills(of: .accent) + [
      RoleRule([.brand, .secondary]), RoleRule([.brand, .accent]), RoleRule(.tertiary),
      RoleRule(.secondary), RoleRule(.accent, allows: .brand, step: .ramp),
      RoleRule(.secondary, allows: .brand, step: .ramp), RoleRule(.brand, step: .exactly(1)),
      RoleRule(.brand, step: .exactly(2)),
    ]

  private static func status(_ tone: Concepts) -> [RoleRule] {
    let marks: [Concepts] = [[.button, .background], .icon, [.text, .icon], .border]
    return fills(of: tone) + [
      RoleRule(tone, allows: [.primary, .hue]), RoleRule(tone, step: .ramp),
    ]
      + marks.map { RoleRule(tone, allows: $0.union(.primary)) }
      + [RoleRule(tone, allows: [.background, .text], step: .ramp)]
      + (tone.overlaps([.warning, .error]) ? [RoleRule(.alert, allows: [.text, .icon])] : [])
  }

  /// The names for a solid area in a tone. `primary` is a rank here, as in `bg.critical.primary`.
  private static func fills(of tone: Concepts) -> [RoleRule] {
    let ranked = grounds.union(.primary)
    return [
      RoleRule(tone), RoleRule([tone, .solid], allows: ranked),
      RoleRule([tone, .fill], allows: ranked),
      RoleRule([tone, .strong], allows: ranked), RoleRule([tone, .background], allows: ranked),
      RoleRule([tone, .surface], allows: ranked),
    ]
  }

  private static func label(on tone: Concepts) -> [RoleRule] {
    [
      RoleRule([tone, .on], allows: [.text, .background, .fill, .solid, .strong]),
      RoleRule([tone, .button, .text]), RoleRule([tone, .text]),
    ]
  }

  private static func text(of tone: Concepts) -> [RoleRule] {
    [
      RoleRule([tone, .text], allows: [.icon, .primary]),
      RoleRule([tone, .text], step: .exactly(1)),
      RoleRule(tone, step: .radix(11)),
    ]
  }

  // MARK: Neutrals

  /// Words that say only that a colour is for the whole page.
  private static let general: Concepts = [.neutral, .page, .body]

  private static func plain(_ meanings: Concepts..., allows: Concepts = []) -> [RoleRule] {
    meanings.map { RoleRule($0, allows: general.union(allows)) }
  }

  private static func numbered(_ needs: Concepts, _ numbers: Int...) -> [RoleRule] {
    numbers.map { RoleRule(needs, allows: general, step: .exactly($0)) }
  }

  private static func radix(_ step: Int) -> [RoleRule] {
    [RoleRule(.gray, step: .radix(step)), RoleRule(.neutral, step: .radix(step))]
  }

  private static let neutrals: [ColorRole: [RoleRule]] = [
    .background: [
      plain(.background, [.background, .primary]), numbered(.background, 0, 1),
      plain([.background, .surface], .surface, [.surface, .primary], .body),
      numbered(.background, 100), numbered(.base, 100), radix(1),
    ],
    .surface: [
      [RoleRule([.surface, .container]), RoleRule(.surface, allows: .background)],
      plain(
        [.background, .secondary], [.surface, .secondary], [.background, .subtle],
        [.background, .muted], [.background, .variant], [.background, .card]),
      numbered(.layer, 1), numbered(.background, 2),
      plain([.surface, .variant], .card, [.surface, .subtle], [.surface, .muted], .muted),
      plain([.surface, .primary], [.surface, .card], [.background, .container]),
      numbered(.surface, 1, 2), numbered(.background, 200), numbered(.base, 200), radix(2),
    ],
    .surfaceRaised: [
      plain(.raised, allows: [.surface, .background, .layer]),
      plain([.surface, .container, .high], [.surface, .overlay]),
      plain(.popover, allows: [.background, .surface]), numbered(.layer, 2),
      plain([.neutral, .surface]),
    ],
    .text: [
      plain(.text, allows: .icon), plain([.on, .surface], [.on, .background], allows: .text),
      plain([.text, .primary], allows: .icon), numbered(.text, 1),
      plain([.on, .surface, .primary], [.text, .strong], [.text, .high, .strong]), radix(12),
    ],
    .textMuted: [
      plain([.text, .muted], [.text, .secondary], [.text, .subtle], allows: .icon),
      plain([.on, .surface, .variant], [.on, .surface, .secondary]), numbered(.text, 2),
      plain([.text, .variant], .muted), radix(11),
    ],
    .textDisabled: [plain([.text, .disabled], allows: .icon)],
    .border: [
      [RoleRule(.border, allows: [.page, .body])],
      plain([.outline, .variant], [.border, .subtle], .divider, .border), numbered(.border, 1),
      plain([.border, .muted], [.border, .primary], [.border, .divider], [.divider, .primary]),
      plain(.border, allows: [.background, .surface]), radix(6),
    ],
    .borderStrong: [plain([.border, .strong], .outline, [.border, .input]), radix(8)],
    .link: [plain(.link, allows: [.text, .primary, .brand, .action]), plain([.text, .action])],
    .focus: [
      plain(.focus, allows: [.border, .outline, .ring]), plain(.ring),
      plain([.focus, .border, .input]),
    ],
    .selection: [plain(.selection, allows: .background), plain([.primary, .container])],
    .onSelection: [plain([.on, .selection], [.text, .selection], [.on, .primary, .container])],
  ].mapValues { (groups: [[RoleRule]]) in groups.flatMap(\.self) }
}
