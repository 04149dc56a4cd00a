import Tintproof

extension VSCodeTheme {
  /// The workbench colours to try for each tone, best first.
  private static let toneKeys: [(Tone, [String])] = [
    (.primary, ["button.background", "textLink.foreground", "progressBar.background"]),
    (.accent, ["activityBarBadge.background", "badge.background"]),
    (.success, ["testing.iconPassed", "terminal.ansiGreen", "editorGutter.addedBackground"]),
    (.warning, ["editorWarning.foreground", "list.warningForeground"]),
    (.error, ["editorError.foreground", "errorForeground", "list.errorForeground"]),
    (.info, ["editorInfo.foreground", "notificationsInfoIcon.foreground"]),
  ]

  /// Chooses the roles: workbench colours where they have enough contrast, and `scheme` for the
  /// rest.
  func roles(for scheme: TerminalScheme, defaults: VSCodeDefaults) -> RoleSelector {
    let ground = scheme.background
    var choice = surfaces(for: scheme)
    choice.offer(
      colors(["textLink.foreground", "textLink.activeForeground"], over: ground), asInk: .link,
      reaching: 4.5)
    choice.offer(colors(["focusBorder"], over: ground), asInk: .focus, reaching: 3)
    choice.offer(
      colors(["contrastBorder", "input.border", "checkbox.border"], over: ground),
      asInk: .borderStrong, reaching: 3)
    // Skip strong colours. Some themes outline one panel in their accent, which is too strong for
    // every border.
    let lines = colors(["panel.border", "editorGroup.border", "sideBar.border"], over: ground)
    choice.offer(lines.filter { $0.contrast(with: ground) < 3 }, asFill: .border)
    choice.offer(colors(["disabledForeground"], over: ground), asFill: .textDisabled)
    offerTones(to: &choice, defaults: defaults)
    let button = choice[.primary]
    if button == colors(["button.background"], over: ground).first {
      choice.offer(colors(["button.foreground"], over: button), asLabel: .onPrimary, on: .primary)
    }
    return choice
  }

  private func surfaces(for scheme: TerminalScheme) -> RoleSelector {
    let ground = scheme.background
    // Use only panels close to the editor's background. A dark side bar next to a light editor has
    // its own text colour, so the editor's text would not be readable on it.
    func panels(_ keys: String...) -> [Color] {
      colors(keys, over: ground).filter { (0.01...0.15).contains($0.distance(to: ground)) }
    }
    let muted = colors(["descriptionForeground", "sideBar.foreground"], over: ground).filter {
      $0.contrast(with: ground) < scheme.foreground.contrast(with: ground) * 0.9
    }
    return RoleSelector(
      scheme, surface: panels("sideBar.background", "panel.background", "activityBar.background"),
      raised: panels("editorWidget.background", "menu.background", "dropdown.background"),
      selection: colors(
        ["editor.selectionBackground", "list.activeSelectionBackground"], over: ground),
      muted: muted)
  }

  private func offerTones(to choice: inout RoleSelector, defaults: VSCodeDefaults) {
    let hasOwnPalette = Self.ansiKeys[1...6].allSatisfy(has)
    for (tone, keys) in Self.toneKeys {
      var offered = colors(keys, over: choice[.background])
      // A grey can be a button, but it cannot signal a status or an accent.
      if tone != .primary { offered.removeAll { $0.oklch.chroma < 0.04 } }
      if tone == .accent { offered.removeAll { $0.distance(to: choice[.primary]) < 0.1 } }
      if !hasOwnPalette, let fallback = defaults.tones[tone] { offered.append(fallback) }
      choice.offer(offered, asFill: tone.fill)
    }
  }

  // MARK: Code, diffs and charts

  /// Red comes last, since a red series looks like an error.
  private static let chartKeys: [String] = ["blue", "orange", "green", "purple", "yellow", "red"]
    .map { "charts.\($0)" }

  func sourceColors(for scheme: TerminalScheme) -> SourceColors {
    var source = SourceColors(background: scheme.background, text: scheme.foreground)
    source.roles = syntax.roles(in: scheme)
    source.series = colors(Self.chartKeys, over: scheme.background)
    source.notes = syntax.notes
    let added = diffColors(of: "inserted", on: scheme.background)
    let removed = diffColors(of: "removed", on: scheme.background)
    guard added.line == nil || added.line != removed.line else { return source }
    source.roles[.diffAdded] = added.line
    source.roles[.diffAddedStrong] = added.words
    source.roles[.diffRemoved] = removed.line
    source.roles[.diffRemovedStrong] = removed.words
    return source
  }

  /// The backgrounds of a changed line and of the changed words in it, where they are usable. VS
  /// Code draws the second over the first, and older themes have one colour for both.
  private func diffColors(of change: String, on page: Color) -> (line: Color?, words: Color?) {
    func layer(_ keys: String..., over ground: Color) -> Color? {
      colors(keys.map { "diffEditor.\(change)\($0)Background" }, over: ground).first {
        $0.distance(to: ground) >= RoleSelector.visibleDistance
          && Appearance(background: $0) == Appearance(background: page)
      }
    }
    guard let line = layer("Line", "Text", over: page) else { return (nil, nil) }
    return (line, layer("Text", over: line))
  }
}
