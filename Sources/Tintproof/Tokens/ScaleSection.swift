/// A top-level key of a theme file, such as `spacing`, and the tokens under it.
///
/// Loading, saving, the schema, lookup by path, diffs and the editor all work from ``all``.
package struct ScaleSection: Sendable {
  package let name: String
  /// Whether the whole section is newer than the first release. See ``ScaleToken/isAddition``.
  let isAddition: Bool
  /// The tokens are made on demand. Making them all takes a millisecond, which a program that
  /// reads only colours should not pay.
  private let makeTokens: @Sendable () -> [ScaleToken]

  /// Each token's path starts inside the section: `lg`, not `spacing.lg`.
  private init(
    _ name: String, isAddition: Bool = false, tokens: @escaping @Sendable () -> [ScaleToken]
  ) {
    self.name = name
    self.isAddition = isAddition
    makeTokens = tokens
  }

  /// The tokens, with their full paths.
  var tokens: [ScaleToken] {
    makeTokens().map { (isAddition ? $0.asAddition : $0).nested(in: name) }
  }

  /// Every section, in the order of a saved file.
  package static let all: [ScaleSection] = [
    ScaleSection("spacing") {
      [
        ScaleToken("xs", \.spacing.xs, in: SpacingScale.range, "Columns: the tightest step."),
        ScaleToken(
          "sm", \.spacing.sm, in: SpacingScale.range, "Columns: between a mark and its label."),
        ScaleToken("md", \.spacing.md, in: SpacingScale.range, "Columns: between related things."),
        ScaleToken("lg", \.spacing.lg, in: SpacingScale.range, "Columns: between groups."),
        ScaleToken("xl", \.spacing.xl, in: SpacingScale.range, "Columns: between sections."),
      ]
    },
    ScaleSection("radius") {
      [
        ScaleToken("control", \.radius.control, "Corners of fields and other controls."),
        ScaleToken("container", \.radius.container, "Corners of cards and panels."),
        ScaleToken("overlay", \.radius.overlay, "Corners of dialogs, menus and toasts."),
      ]
    },
    ScaleSection("border") {
      [
        ScaleToken("divider", \.border.divider, "The line of rules between sections."),
        ScaleToken("container", \.border.container, "The line of cards, panels and overlays."),
        ScaleToken("control", \.border.control, "The line of fields and other controls."),
        ScaleToken("focus", \.border.focus, "The line of the control that has the focus."),
      ]
    },
    ScaleSection("elevation") {
      [
        ScaleToken("container", \.elevation.container, "The shadow under cards and panels."),
        ScaleToken("overlay", \.elevation.overlay, "The shadow under dialogs, menus and toasts."),
      ]
    },
    ScaleSection("motion") {
      [
        ScaleToken(
          "fast", \.motion.fast, "Milliseconds for feedback, and each frame of a spinner."),
        ScaleToken("normal", \.motion.normal, "Milliseconds for most transitions."),
        ScaleToken("slow", \.motion.slow, "Milliseconds for large or ambient changes."),
        ScaleToken("spinner", \.motion.spinner, "The glyphs of a spinner."),
      ]
    },
    ScaleSection("typography") { TextRole.all.flatMap(typography) },
    ScaleSection("components") {
      [
        ScaleToken("buttonShape", \.components.buttonShape, "The ends of buttons."),
        ScaleToken("fieldStyle", \.components.fieldStyle, "How a text field is set off."),
        ScaleToken("cardStyle", \.components.cardStyle, "How a card is set off."),
        ScaleToken("progressStyle", \.components.progressStyle, "The bar of a progress view."),
      ]
        + [
          ScaleToken("bannerStyle", \.components.bannerStyle, "The background of a banner."),
          ScaleToken("badgeStyle", \.components.badgeStyle, "The fill of a badge."),
          ScaleToken("chipStyle", \.components.chipStyle, "The fill of a selected chip."),
          ScaleToken(
            "selectionStyle", \.components.selectionStyle,
            "Whether a selected row is in one colour, or keeps the hues of its text."),
        ].map(\.asAddition)
    },
    ScaleSection("metrics", isAddition: true) {
      [
        ScaleToken(
          "iconGap", \.metrics.iconGap, in: Metrics.iconGapRange,
          "Columns: between an icon and its label."),
        ScaleToken(
          "labelPadding", \.metrics.labelPadding, in: Metrics.labelPaddingRange,
          "Columns: on each side of the label of a badge or chip."),
        ScaleToken(
          "fieldPadding", \.metrics.fieldPadding, in: Metrics.fieldPaddingRange,
          "Columns: between the edge of a field and its value."),
        ScaleToken(
          "panelPadding", \.metrics.panelPadding, in: Metrics.panelPaddingRange,
          "Columns: inside the sides of a banner, toast or popover."),
        ScaleToken(
          "rowGutter", \.metrics.rowGutter, in: Metrics.rowGutterRange,
          "Columns: before the content of a row, where the selection's mark goes."),
        ScaleToken(
          "columnGap", \.metrics.columnGap, in: Metrics.columnGapRange,
          "Columns: between the columns of a table, menu, log or legend."),
        ScaleToken(
          "indent", \.metrics.indent, in: Metrics.indentRange,
          "Columns: each level of a tree, and other nested content."),
        ScaleToken(
          "hintGap", \.metrics.hintGap, in: Metrics.hintGapRange, "Columns: between key hints."),
      ]
    },
    ScaleSection("marks", isAddition: true) { Mark.all.map(ScaleToken.init) },
  ]

  static func isAddition(_ name: String) -> Bool {
    all.contains { $0.isAddition && $0.name == name }
  }

  private static func typography(of role: TextRole) -> [ScaleToken] {
    [
      ScaleToken("\(role.name).bold", \.typography[role].bold, "Whether it is bold."),
      ScaleToken("\(role.name).italic", \.typography[role].italic, "Whether it is italic."),
      ScaleToken(
        "\(role.name).underline", \.typography[role].underline, "Whether it is underlined."),
      ScaleToken("\(role.name).case", \.typography[role].letterCase, "The case of its letters."),
      ScaleToken(
        "\(role.name).tracking", \.typography[role].tracking, in: TypeStyle.trackingRange,
        "The columns between its letters."),
    ]
  }
}
