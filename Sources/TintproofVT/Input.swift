import Tintproof
import TintproofViews

/// An event or a reply that a terminal sent.
package enum Input: Hashable, Sendable {
  /// A key press, a mouse action or a paste.
  case event(Event)
  /// The reply to an OSC 4, 10 or 11 query.
  case color(Color, of: ColorSlot)
  /// A mode 2031 report: the terminal's colours have changed.
  case appearance(Appearance)
  /// The reply to DA1. Every terminal sends it, so it shows that all earlier replies have arrived.
  case deviceAttributes
  /// The reply to a query about modified keys: this protocol is on.
  case keyProtocol(KeyProtocol)
  /// A mode 1004 report: the window has gained or lost the keyboard focus.
  case windowFocus(Bool)
  /// The reply to a query for the cursor's place on the screen, counted from zero.
  case cursor(Point)

  /// One of a terminal's own colours.
  package enum ColorSlot: Hashable, Sendable {
    case foreground, background
    case palette(UInt8)
  }

  package static func key(_ key: Key) -> Input { .event(.key(key)) }
}

extension Input {
  init?(cursorReport sequence: ControlSequence) {
    guard sequence.marker == nil, let row = sequence[0], let column = sequence[1] else {
      return nil
    }
    self = .cursor(Point(x: column - 1, y: row - 1))
  }

  init?(csi sequence: ControlSequence) {
    switch (sequence.marker, sequence.final) {
    case ("<", "M"), ("<", "m"):
      guard let mouse = Mouse(sgrReport: sequence) else { return nil }
      self = .event(.mouse(mouse))
    case ("?", "c"): self = .deviceAttributes
    case ("?", "u") where (sequence[0] ?? 0) & 1 == 1: self = .keyProtocol(.kitty)
    case (">", "m") where sequence[0] == 4 && sequence[1] ?? 0 > 0:
      self = .keyProtocol(.modifyOtherKeys)
    case ("?", "n") where sequence.parameters == [997, 1]: self = .appearance(.dark)
    case ("?", "n") where sequence.parameters == [997, 2]: self = .appearance(.light)
    case (nil, "I") where sequence[0] == nil: self = .windowFocus(true)
    case (nil, "O") where sequence[0] == nil: self = .windowFocus(false)
    default:
      guard let key = Key(csi: sequence) else { return nil }
      self = .key(key)
    }
  }

  /// Parses the body of an OSC, such as `11;rgb:ffff/ffff/dddd` or `4;1;rgb:cd/00/00`.
  init?(colorReply body: [UInt8]) {
    let fields = body[...].fields(separator: ";")
    guard let color = fields.last.flatMap(Color.init(xParseColor:)) else { return nil }
    switch (fields[0].number(radix: 10), fields.count) {
    case (10, 2): self = .color(color, of: .foreground)
    case (11, 2): self = .color(color, of: .background)
    case (4, 3):
      guard let index = fields[1].number(radix: 10).flatMap(UInt8.init(exactly:)) else {
        return nil
      }
      self = .color(color, of: .palette(index))
    default: return nil
    }
  }
}

extension Color {
  /// Parses `rgb:r/g/b`, with 1 to 4 hex digits per channel. rxvt may add an alpha, as `rgba:`.
  fileprivate init?(xParseColor text: ArraySlice<UInt8>) {
    let parts = text.fields(separator: ":")
    guard parts.count == 2, parts[0].starts(with: "rgb".utf8) else { return nil }
    let channels = parts[1].fields(separator: "/").prefix(3).compactMap { digits -> UInt8? in
      guard digits.count <= 4, let value = digits.number(radix: 16) else { return nil }
      let full = 1 << (4 * digits.count) - 1
      return UInt8((value * 255 + full / 2) / full)
    }
    guard channels.count == 3 else { return nil }
    self.init(red: channels[0], green: channels[1], blue: channels[2])
  }
}
