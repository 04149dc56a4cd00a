extension ScaleToken {
  /// Every token but the colours, `icons` and `ansi`, in the order of a saved file.
  package static let all: [ScaleToken] = scales + TextRole.all.flatMap(typography) + components

  private static let scales: [ScaleToken] = [
    ScaleToken("spacing.xs", \.spacing.xs, in: SpacingScale.range, "Columns: the tightest step."),
    ScaleToken(
      "spacing.sm", \.spacing.sm, in: SpacingScale.range, "Columns: between a mark and its label."),
    ScaleToken(
      "spacing.md", \.spacing.md, in: SpacingScale.range, "Columns: between related things."),
    ScaleToken("spacing.lg", \.spacing.lg, in: SpacingScale.range, "Columns: between groups."),
    ScaleToken("spacing.xl", \.spacing.xl, in: SpacingScale.range, "Columns: between sections."),
    ScaleToken("radius.control", \.radius.control, "Corners of fields and other controls."),
    ScaleToken("radius.container", \.radius.container, "Corners of cards and panels."),
    ScaleToken("radius.overlay", \.radius.overlay, "Corners of dialogs, menus and toasts."),
    ScaleToken("border.divider", \.border.divider, "The line of rules between sections."),
    ScaleToken("border.container", \.border.container, "The line of cards, panels and overlays."),
    ScaleToken("border.control", \.border.control, "The line of fields and other controls."),
    ScaleToken("border.focus", \.border.focus, "The line of the control that has the focus."),
    ScaleToken("elevation.container", \.elevation.container, "The shadow under cards and panels."),
    ScaleToken(
      "elevation.overlay", \.elevation.overlay, "The shadow under dialogs, menus and toasts."),
    ScaleToken(
      "motion.fast", \.motion.fast, "Milliseconds for feedback, and each frame of a spinner."),
    ScaleToken("motion.normal", \.motion.normal, "Milliseconds for most transitions."),
    ScaleToken("motion.slow", \.motion.slow, "Milliseconds for large or ambient changes."),
    ScaleToken("motion.spinner", \.motion.spinner, "The glyphs of a spinner."),
  ]

  private static let components: [ScaleToken] = [
    ScaleToken("components.buttonShape", \.components.buttonShape, "The ends of buttons."),
    ScaleToken("components.fieldStyle", \.components.fieldStyle, "How a text field is set off."),
    ScaleToken("components.cardStyle", \.components.cardStyle, "How a card is set off."),
    ScaleToken(
      "components.progressStyle", \.components.progressStyle, "The bar of a progress view."),
  ]

  private static func typography(of role: TextRole) -> [ScaleToken] {
    let path = "typography.\(role.name)"
    return [
      ScaleToken("\(path).bold", \.typography[role].bold, "Whether it is bold."),
      ScaleToken("\(path).italic", \.typography[role].italic, "Whether it is italic."),
      ScaleToken("\(path).underline", \.typography[role].underline, "Whether it is underlined."),
      ScaleToken("\(path).case", \.typography[role].letterCase, "The case of its letters."),
      ScaleToken(
        "\(path).tracking", \.typography[role].tracking, in: TypeStyle.trackingRange,
        "The columns between its letters."),
    ]
  }
}
