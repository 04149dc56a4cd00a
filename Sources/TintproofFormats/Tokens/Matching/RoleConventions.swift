import Tintproof

/// The token names that design systems use for each role, best first, normalised by ``TokenName``.
enum RoleConventions {
  /// All the roles, in matching order. A role may be checked against the roles before it.
  static let all: [(role: ColorRole, keys: [String])] =
    (surfaces + fills + neutrals + companions).map { role, names in
      (role, names.split { $0 == "," || $0 == "\n" }.map { String($0).trimmed })
    }
  static let keys: Set<String> = Set(all.flatMap(\.keys))

  private static let surfaces: [(ColorRole, String)] = [
    (
      .background,
      """
      background, background primary, neutral background, neutral background 1, background 1,
      background app, app background, background surface, surface, surface primary, elevation surface
      """
    ),
    (
      .surface,
      """
      surface container, surface, background secondary, surface secondary, background subtle,
      background muted, background alt, background paper, standout background, layer 01, layer 1,
      neutral background 2, neutral background tinted, background tinted, surface variant, card,
      background 2
      """
    ),
    (
      .surfaceRaised,
      """
      surface raised, surface elevated, background raised, background elevated, surface container high,
      elevation surface raised, surface overlay, popover, menu background, layer 02, layer 2,
      neutral surface
      """
    ),
  ]

  private static let fills: [(ColorRole, String)] =
    [
      (
        .primary,
        """
        primary, brand primary, brand, \(solid("brand")), action primary, interactive primary,
        interactive, primary button background, button primary background, background button primary,
        button primary, \(solid("primary", onSurfaces: false)), accent, \(solid("accent")), action,
        text brand, primary 500, primary 600, brand 500, brand 600, accent 500, button background,
        link, text link, text action
        """
      ),
      (
        .accent,
        "accent, \(solid("accent")), brand secondary, tertiary, secondary, accent 500, secondary 500, brand 1"
      ),
    ]
    + Tone.statuses.map {
      (
        $0.fill,
        "\($0), \(solid($0.name)), \($0) 500, \($0) 600, button \($0), icon \($0), \($0) icon, text \($0), \($0) text, border \($0)"
      )
    }

  private static let neutrals: [(ColorRole, String)] = [
    (
      .text,
      """
      text, on surface, on background, text primary, neutral text, neutral text 1, text 1, text 01,
      text neutral
      """
    ),
    (
      .textMuted,
      """
      text muted, muted text, text secondary, text subtle, subtext, on surface variant,
      neutral text subtle, neutral text 2, text subdued, text weak, text 2, text 02
      """
    ),
    (.textDisabled, "text disabled, disabled text, neutral text disabled"),
    (
      .border,
      """
      border, outline variant, border subtle, divider, neutral border subtle, neutral border,
      neutral border 1, border muted, border primary, separator
      """
    ),
    (
      .borderStrong,
      """
      border strong, outline, border emphasis, border bold, neutral border strong,
      neutral border accessible, input border, border input
      """
    ),
  ]

  private static let companions: [(ColorRole, String)] =
    [
      (.link, "link, text link, link text, link primary, text action, brand text link"),
      (
        .focus,
        "focus, border focus, focus border, focus ring, ring, focus outline, focus outer, control border focus"
      ),
      (
        .selection,
        "selection, selection background, background selected, background selection, primary container"
      ),
      (.onSelection, "on selection, selection text, text selected, on primary container"),
      (
        .onPrimary,
        "\(label("primary")), \(label("brand")), primary button text, button primary text, text button primary"
      ),
      (.primaryText, "primary text, text brand, brand text"),
      (.onAccent, "\(label("accent")), on tertiary, on secondary"),
      (.accentText, "accent text, text accent"),
    ] + Tone.statuses.flatMap { [($0.label, label($0.name)), ($0.text, "\($0) text, text \($0)")] }

  /// The names for a tone's fill. `onSurfaces` adds names such as `background.error`. It is off for
  /// the primary, because `background.primary` means the page background.
  private static func solid(_ tone: String, onSurfaces: Bool = true) -> String {
    let own = ["solid", "emphasis", "fill"].map { "\(tone) \($0)" } + ["fill \(tone)"]
    let surfaces = [
      "background \(tone) emphasis", "background \(tone) bold", "background \(tone) strong",
      "background \(tone) solid", "background \(tone)", "\(tone) background", "surface \(tone)",
    ]
    return (own + (onSurfaces ? surfaces : [])).joined(
      separator: ",")
  }

  private static func label(_ tone: String) -> String {
    "on \(tone), text on \(tone), text \(tone) on \(tone), \(tone) contrast, \(tone) contrast text"
  }
}
