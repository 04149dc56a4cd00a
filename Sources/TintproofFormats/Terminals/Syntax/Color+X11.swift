import Tintproof

extension Color {
  /// Reads `#rgb`, with one to four digits a channel, `rgb:r/g/b`, `rgbi:r/g/b` or an X11 name.
  ///
  /// - Parameters:
  ///   - text: The colour.
  ///   - padsHex: Whether `#f00` is `#f00000`, as in X itself, and not `#ff0000`.
  init?(x11 text: String, padsHex: Bool = false) {
    guard text.utf8.count <= 64 else { return nil }
    let text = text.lowercased()
    let parts = text.drop { $0 != ":" }.dropFirst()
      .split(separator: "/", omittingEmptySubsequences: false)
    let channels: [UInt8?]
    if text.hasPrefix("#") {
      let digits = Array(text.dropFirst())
      let width = digits.count / 3
      guard digits.count == width * 3 else { return nil }
      channels = (0..<3).map { index in
        let channel = String(digits[index * width..<(index + 1) * width])
        guard Self.channel(hex: channel[...]) != nil else { return nil }
        return Self.channel(hex: (channel + (padsHex ? "0" : channel)).prefix(2))
      }
    } else if text.hasPrefix("rgb:") {
      channels = parts.map(Self.channel(hex:))
    } else if text.hasPrefix("rgba:") {
      channels = parts.dropLast().map(Self.channel(hex:))
    } else if text.hasPrefix("rgbi:") {
      channels = parts.map { Double($0).flatMap(Self.channel(fraction:)) }
    } else {
      guard let named = X11Names.color(text.filter { $0 != " " }) else { return nil }
      channels = [named.red, named.green, named.blue]
    }
    guard channels.count == 3, let red = channels[0], let green = channels[1],
      let blue = channels[2]
    else { return nil }
    self.init(red: red, green: green, blue: blue)
  }

  /// Reads three or six hex digits after `#`, `0x` or nothing.
  init?(terminalHex text: String) {
    let digits = text.dropFirst(text.hasPrefix("#") ? 1 : text.lowercased().hasPrefix("0x") ? 2 : 0)
    guard [3, 6].contains(digits.utf8.count) else { return nil }
    self.init(x11: "#" + digits)
  }

  private static func channel(hex digits: Substring) -> UInt8? {
    guard (1...4).contains(digits.count), digits.allSatisfy(\.isHexDigit),
      let value = Int(digits, radix: 16)
    else { return nil }
    return channel(fraction: Double(value) / Double(1 << (4 * digits.count) - 1))
  }

  private static func channel(fraction: Double) -> UInt8? {
    (0...1).contains(fraction) ? UInt8((fraction * 255).rounded()) : nil
  }
}
