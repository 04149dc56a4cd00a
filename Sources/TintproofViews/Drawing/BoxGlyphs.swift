import Tintproof

/// The glyphs of a box in one line style.
struct BoxGlyphs {
  let horizontal: Character
  let vertical: Character
  /// Top left, top right, bottom left, bottom right.
  let corners: [Character]

  /// Unicode has rounded corners for light lines only.
  init(_ line: LineStyle, corners style: CornerStyle) {
    let light: [Character] = style == .rounded ? ["╭", "╮", "╰", "╯"] : ["┌", "┐", "└", "┘"]
    switch line.key {
    case .light: (horizontal, vertical, corners) = ("─", "│", light)
    case .dashed: (horizontal, vertical, corners) = ("╌", "╎", light)
    case .heavy: (horizontal, vertical, corners) = ("━", "┃", ["┏", "┓", "┗", "┛"])
    case .double: (horizontal, vertical, corners) = ("═", "║", ["╔", "╗", "╚", "╝"])
    }
  }
}
