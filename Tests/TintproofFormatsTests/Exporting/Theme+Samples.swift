import TestSupport
import Tintproof

extension Theme {
  /// Themes of random brand colours, each named after its colour.
  static func brands(seed: UInt64, count: Int, level: ContrastLevel = .aa) -> [Theme] {
    var generator = SeededGenerator(seed: seed)
    return (0..<count).map { _ in
      let brand = Color(rgb: .random(in: 0...0xff_ffff, using: &generator))
      return BrandTheme(id: "\(brand)", brand: brand, level: level).theme
    }
  }

  /// A name that tries to end each format's string or comment and set a colour of its own.
  static let awkwardName =
    "Ünï 配色 \"q\" 'a' */ /* </style> --> ]]> \\(x) ??/\r\nbackground #ff0000\n"
    + "*.color1: #ff0000\u{85}\u{2028}\u{1b}[31m\0 *\u{301}/ \\"

  /// Has an awkward name, a tone and a dark palette of its own, and a changed token of each kind.
  static let awkward: Theme = {
    var theme = Theme.sunset
    theme.id = "acme-night"
    theme.name = awkwardName
    theme.light[Tone("staging").fill] = "#7048e8"
    theme.dark[Tone("staging").fill] = "#b197fc"
    theme.ansi.dark = (0..<16).map { Color(rgb: 0x01_80fe + 0x10_0700 * $0 - 0x0d * $0) }
    theme.spacing.md = 3
    theme.motion.slow = .milliseconds(500)
    theme.border.divider = .dashed
    theme.elevation.overlay = .none
    theme.typography.title.letterCase = .lower
    theme.typography.body.italic = true
    theme.icons["check"] = "\""
    return theme
  }()
}
