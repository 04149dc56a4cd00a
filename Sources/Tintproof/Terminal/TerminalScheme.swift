/// The colours that a terminal's user chooses.
public struct TerminalScheme: Hashable, Sendable {
  /// The colour behind ordinary text.
  public var background: Color
  /// The colour of ordinary text.
  public var foreground: Color
  /// The 16 ANSI colours, or `nil` if they are not all known.
  public let ansi: [Color]?

  /// Creates a scheme. A palette of any other length than 16 counts as unknown.
  public init(background: Color, foreground: Color, ansi: [Color]? = nil) {
    (self.background, self.foreground) = (background, foreground)
    self.ansi = ansi?.count == 16 ? ansi : nil
  }

  /// Whether the background is light or dark.
  public var appearance: Appearance { Appearance(background: background) }

  /// A stand-in for a terminal whose colours are not known.
  package static func typical(_ appearance: Appearance) -> TerminalScheme {
    appearance == .light ? light : dark
  }

  private static let light: TerminalScheme = TerminalScheme(
    background: .white, foreground: Color(rgb: 0x24272b),
    ansi: [
      0x24272b, 0xc4262e, 0x1c7a35, 0x8f6400, 0x1a5fd0, 0x9a36b5, 0x0b7684, 0xc3c7cc,
      0x666c74, 0xe0434a, 0x2a9747, 0xb07e00, 0x3b7df0, 0xb654d1, 0x1593a3, 0xffffff,
    ].map(Color.init(rgb:)))

  private static let dark: TerminalScheme = TerminalScheme(
    background: Color(rgb: 0x17191c), foreground: Color(rgb: 0xdadde1),
    ansi: [
      0x2b2e33, 0xf0686c, 0x62c073, 0xdcb04e, 0x649ff5, 0xc882e3, 0x4fbfcc, 0xc3c7cc,
      0x767c85, 0xff8f91, 0x87da95, 0xf2cd78, 0x8fbcff, 0xdfa6f5, 0x7cd9e3, 0xffffff,
    ].map(Color.init(rgb:)))
}

extension Appearance {
  /// Light if black is easier to read on `background` than white is.
  package init(background: Color) {
    self = background.contrast(with: .black) >= background.contrast(with: .white) ? .light : .dark
  }
}
