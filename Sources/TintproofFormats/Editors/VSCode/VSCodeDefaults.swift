import Tintproof

/// What VS Code draws where a theme is silent, from its colour registry.
struct VSCodeDefaults {
  let background: Color
  let foreground: Color
  /// The button, then the editor's warning, error and information marks.
  let tones: [Tone: Color]
  let ansi: [Color]

  init(side: Appearance, isHighContrast: Bool) {
    let ansi: [UInt32]
    switch (side, isHighContrast) {
    case (.light, _):
      (background, foreground) = (.white, Color(rgb: isHighContrast ? 0x292929 : 0x333333))
      tones = [.primary: "#007acc", .warning: "#bf8803", .error: "#e51400", .info: "#1a85ff"]
      let (black, green, brightGreen): (UInt32, UInt32, UInt32) =
        isHighContrast ? (0x292929, 0x136c13, 0x00bc00) : (0x000000, 0x107c10, 0x14ce14)
      ansi = [
        black, 0xcd3131, green, 0x949800, 0x0451a5, 0xbc05bc, 0x0598bc, 0x555555,
        0x666666, 0xcd3131, brightGreen, 0xb5ba00, 0x0451a5, 0xbc05bc, 0x0598bc, 0xa5a5a5,
      ]
    case (.dark, false):
      (background, foreground) = ("#1e1e1e", "#bbbbbb")
      tones = [.primary: "#0e639c", .warning: "#cca700", .error: "#f14c4c", .info: "#3794ff"]
      ansi = [
        0x000000, 0xcd3131, 0x0dbc79, 0xe5e510, 0x2472c8, 0xbc3fbc, 0x11a8cd, 0xe5e5e5,
        0x666666, 0xf14c4c, 0x23d18b, 0xf5f543, 0x3b8eea, 0xd670d6, 0x29b8db, 0xe5e5e5,
      ]
    case (.dark, true):
      (background, foreground, tones) = (.black, .white, [:])
      ansi = [
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
        0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
      ]
    }
    self.ansi = ansi.map(Color.init(rgb:))
  }
}
