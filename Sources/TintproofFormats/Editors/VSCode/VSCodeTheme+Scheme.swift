import Tintproof

extension VSCodeTheme {
  /// The side that `type` claims.
  var statedSide: Appearance? {
    switch type {
    case "light", "vs", "hclight", "hc-light": .light
    case "dark", "vs-dark", "hc", "hcdark", "hc-black": .dark
    default: nil
    }
  }

  var isHighContrast: Bool { type?.hasPrefix("hc") == true }

  /// The side that the colours show, whatever `type` claims.
  var side: Appearance {
    func side(of keys: String...) -> Appearance? {
      keys.compactMap { colors[$0] }.first { $0.alpha >= 0.5 }
        .map { Appearance(background: $0.opaque) }
    }
    return side(of: "editor.background") ?? side(of: "editor.foreground", "foreground")?.opposite
      ?? statedSide ?? side(of: "panel.background", "sideBar.background") ?? .dark
  }

  /// The editor's background and text, with the terminal's palette.
  func scheme(defaults: VSCodeDefaults) -> TerminalScheme {
    let background =
      colors(["editor.background"], over: defaults.background).first ?? defaults.background
    // The default text is not the theme's own, so it may not be what makes the theme fail.
    let usual = ([defaults.foreground] + colors(["foreground"], over: background))
      .first { $0.contrast(with: background) >= 4.5 }
    let foreground =
      colors(["editor.foreground"], over: background).first ?? usual ?? background.label(at: .aa)
    let terminal = ["panel.background", "terminal.background"].reduce(background) { ground, key in
      colors([key], over: ground).first ?? ground
    }
    let ansi = zip(Self.ansiKeys, defaults.ansi).map { colors([$0], over: terminal).first ?? $1 }
    return TerminalScheme(background: background, foreground: foreground, ansi: ansi)
  }
}
