import Tintproof

/// The backgrounds that editors and pagers put behind code, and inks that are readable on them.
struct CodeColors {
  /// The most contrast that a selection has with the page. It is less than in ``EditorPalette``,
  /// because VS Code draws matches and changed words over a selection, and their contrasts multiply.
  private static let strongestSelection: Double = 1.3

  let scheme: ColorScheme
  let mode: Appearance
  /// The contrast that text needs.
  let ratio: Double
  let ansi: [Color]
  let readable: ReadableColors
  let selection: Color
  /// Behind lines that a diff moves. Git shows these in magenta and cyan.
  let movedFrom: Color
  let movedTo: Color

  init(_ theme: Theme) {
    mode = theme.appearance(for: .dark)
    scheme = theme[mode]
    ratio = theme.level.textRatio
    ansi = theme.ansiColors(for: mode)
    readable = ReadableColors(scheme, level: theme.level)
    let page = scheme[.background]
    selection = scheme[.selection].quietened(
      on: page, limit: Self.strongestSelection, textRatio: ratio)
    movedFrom = page.mixed(with: ansi[5], by: 0.13)
    movedTo = scheme[.infoTint]
  }

  subscript(role: ColorRole) -> Color { scheme[role] }

  var surfaces: [Color] { Surface.all.map { scheme[$0.role] } }

  /// The colour nearest to the role's that is readable behind every kind of line in bat and delta.
  func ink(_ role: ColorRole) -> Color {
    let diffs: [ColorRole] = [.diffAdded, .diffRemoved, .diffAddedStrong, .diffRemovedStrong]
    return ink(role, on: surfaces + diffs.map { scheme[$0] } + [movedFrom, movedTo])
  }

  func ink(_ role: ColorRole, on grounds: [Color]) -> Color {
    readable.ink(scheme[role], on: grounds).value
  }

  /// Moves an ink away from the page until it is readable when faded. It stops while the hue still
  /// shows, since AAA leaves no room for fading.
  func strengthened(_ ink: Color, forOpacity opacity: Double, on grounds: [Color]) -> Color {
    let extreme: Color = ink.luminance > scheme[.background].luminance ? .white : .black
    let steps = (0...25).map { ink.mixed(with: extreme, by: Double($0) / 50) }
    let readable = steps.first { step in
      let faded = Overlay(step, opacity: opacity)
      return grounds.allSatisfy {
        faded.over($0).contrast(with: $0) >= ratio + ReadableColors.margin
      }
    }
    return readable ?? steps[steps.count - 1]
  }
}
