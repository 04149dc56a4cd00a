import Tintproof

extension Color {
  /// Reads `#rgb`, with one to four digits a channel, `rgb:r/g/b`, `rgbi:r/g/b` or an X11 name.
  ///
  /// - Parameters:
  ///   - text: The colour.
  ///   - padsHex: Whether `#f00` is `#f00000`, as in X itself, and not `#ff0000`.
  package init?(x11 text: String, padsHex: Bool = false) {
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

/// The colour names in X11's rgb.txt. Most are the same as in CSS.
private enum X11Names {
  /// - Parameter name: In lower case, without spaces.
  static func color(_ name: String) -> Color? {
    let family = String(name.prefix(while: \.isLetter))
    guard family != name else {
      if let rgb = unlikeCSS[name] { return Color(rgb: rgb) }
      // Exclude what only the CSS parser accepts: hex digits without a #, and "transparent".
      guard !name.allSatisfy(\.isHexDigit), let css = try? CSSColor(parsing: name) else {
        return nil
      }
      return css.alpha == 1 ? css.opaque : nil
    }
    guard let number = Int(name.dropFirst(family.count)) else { return nil }
    if family == "gray" || family == "grey", (0...100).contains(number) {
      // rgb.txt rounds gray50 and gray90 down.
      let level = UInt8((number * 255 + 50) / 100 - (number == 50 || number == 90 ? 1 : 0))
      return Color(red: level, green: level, blue: level)
    }
    return (1...4).contains(number) ? shades[family].map { Color(rgb: $0[number - 1]) } : nil
  }

  private static let unlikeCSS: [String: UInt32] = [
    "gray": 0xbebebe, "green": 0x00ff00, "grey": 0xbebebe, "lightgoldenrod": 0xeedd82,
    "lightslateblue": 0x8470ff, "maroon": 0xb03060, "navyblue": 0x000080, "purple": 0xa020f0,
    "violetred": 0xd02090,
  ]

  /// The numbered shades, such as `red1` to `red4`.
  private static let shades: [String: [UInt32]] = [
    "antiquewhite": [0xffefdb, 0xeedfcc, 0xcdc0b0, 0x8b8378],
    "aquamarine": [0x7fffd4, 0x76eec6, 0x66cdaa, 0x458b74],
    "azure": [0xf0ffff, 0xe0eeee, 0xc1cdcd, 0x838b8b],
    "bisque": [0xffe4c4, 0xeed5b7, 0xcdb79e, 0x8b7d6b],
    "blue": [0x0000ff, 0x0000ee, 0x0000cd, 0x00008b],
    "brown": [0xff4040, 0xee3b3b, 0xcd3333, 0x8b2323],
    "burlywood": [0xffd39b, 0xeec591, 0xcdaa7d, 0x8b7355],
    "cadetblue": [0x98f5ff, 0x8ee5ee, 0x7ac5cd, 0x53868b],
    "chartreuse": [0x7fff00, 0x76ee00, 0x66cd00, 0x458b00],
    "chocolate": [0xff7f24, 0xee7621, 0xcd661d, 0x8b4513],
    "coral": [0xff7256, 0xee6a50, 0xcd5b45, 0x8b3e2f],
    "cornsilk": [0xfff8dc, 0xeee8cd, 0xcdc8b1, 0x8b8878],
    "cyan": [0x00ffff, 0x00eeee, 0x00cdcd, 0x008b8b],
    "darkgoldenrod": [0xffb90f, 0xeead0e, 0xcd950c, 0x8b6508],
    "darkolivegreen": [0xcaff70, 0xbcee68, 0xa2cd5a, 0x6e8b3d],
    "darkorange": [0xff7f00, 0xee7600, 0xcd6600, 0x8b4500],
    "darkorchid": [0xbf3eff, 0xb23aee, 0x9a32cd, 0x68228b],
    "darkseagreen": [0xc1ffc1, 0xb4eeb4, 0x9bcd9b, 0x698b69],
    "darkslategray": [0x97ffff, 0x8deeee, 0x79cdcd, 0x528b8b],
    "deeppink": [0xff1493, 0xee1289, 0xcd1076, 0x8b0a50],
    "deepskyblue": [0x00bfff, 0x00b2ee, 0x009acd, 0x00688b],
    "dodgerblue": [0x1e90ff, 0x1c86ee, 0x1874cd, 0x104e8b],
    "firebrick": [0xff3030, 0xee2c2c, 0xcd2626, 0x8b1a1a],
    "gold": [0xffd700, 0xeec900, 0xcdad00, 0x8b7500],
    "goldenrod": [0xffc125, 0xeeb422, 0xcd9b1d, 0x8b6914],
    "green": [0x00ff00, 0x00ee00, 0x00cd00, 0x008b00],
    "honeydew": [0xf0fff0, 0xe0eee0, 0xc1cdc1, 0x838b83],
    "hotpink": [0xff6eb4, 0xee6aa7, 0xcd6090, 0x8b3a62],
    "indianred": [0xff6a6a, 0xee6363, 0xcd5555, 0x8b3a3a],
    "ivory": [0xfffff0, 0xeeeee0, 0xcdcdc1, 0x8b8b83],
    "khaki": [0xfff68f, 0xeee685, 0xcdc673, 0x8b864e],
    "lavenderblush": [0xfff0f5, 0xeee0e5, 0xcdc1c5, 0x8b8386],
    "lemonchiffon": [0xfffacd, 0xeee9bf, 0xcdc9a5, 0x8b8970],
    "lightblue": [0xbfefff, 0xb2dfee, 0x9ac0cd, 0x68838b],
    "lightcyan": [0xe0ffff, 0xd1eeee, 0xb4cdcd, 0x7a8b8b],
    "lightgoldenrod": [0xffec8b, 0xeedc82, 0xcdbe70, 0x8b814c],
    "lightpink": [0xffaeb9, 0xeea2ad, 0xcd8c95, 0x8b5f65],
    "lightsalmon": [0xffa07a, 0xee9572, 0xcd8162, 0x8b5742],
    "lightskyblue": [0xb0e2ff, 0xa4d3ee, 0x8db6cd, 0x607b8b],
    "lightsteelblue": [0xcae1ff, 0xbcd2ee, 0xa2b5cd, 0x6e7b8b],
    "lightyellow": [0xffffe0, 0xeeeed1, 0xcdcdb4, 0x8b8b7a],
    "magenta": [0xff00ff, 0xee00ee, 0xcd00cd, 0x8b008b],
    "maroon": [0xff34b3, 0xee30a7, 0xcd2990, 0x8b1c62],
    "mediumorchid": [0xe066ff, 0xd15fee, 0xb452cd, 0x7a378b],
    "mediumpurple": [0xab82ff, 0x9f79ee, 0x8968cd, 0x5d478b],
    "mistyrose": [0xffe4e1, 0xeed5d2, 0xcdb7b5, 0x8b7d7b],
    "navajowhite": [0xffdead, 0xeecfa1, 0xcdb38b, 0x8b795e],
    "olivedrab": [0xc0ff3e, 0xb3ee3a, 0x9acd32, 0x698b22],
    "orange": [0xffa500, 0xee9a00, 0xcd8500, 0x8b5a00],
    "orangered": [0xff4500, 0xee4000, 0xcd3700, 0x8b2500],
    "orchid": [0xff83fa, 0xee7ae9, 0xcd69c9, 0x8b4789],
    "palegreen": [0x9aff9a, 0x90ee90, 0x7ccd7c, 0x548b54],
    "paleturquoise": [0xbbffff, 0xaeeeee, 0x96cdcd, 0x668b8b],
    "palevioletred": [0xff82ab, 0xee799f, 0xcd6889, 0x8b475d],
    "peachpuff": [0xffdab9, 0xeecbad, 0xcdaf95, 0x8b7765],
    "pink": [0xffb5c5, 0xeea9b8, 0xcd919e, 0x8b636c],
    "plum": [0xffbbff, 0xeeaeee, 0xcd96cd, 0x8b668b],
    "purple": [0x9b30ff, 0x912cee, 0x7d26cd, 0x551a8b],
    "red": [0xff0000, 0xee0000, 0xcd0000, 0x8b0000],
    "rosybrown": [0xffc1c1, 0xeeb4b4, 0xcd9b9b, 0x8b6969],
    "royalblue": [0x4876ff, 0x436eee, 0x3a5fcd, 0x27408b],
    "salmon": [0xff8c69, 0xee8262, 0xcd7054, 0x8b4c39],
    "seagreen": [0x54ff9f, 0x4eee94, 0x43cd80, 0x2e8b57],
    "seashell": [0xfff5ee, 0xeee5de, 0xcdc5bf, 0x8b8682],
    "sienna": [0xff8247, 0xee7942, 0xcd6839, 0x8b4726],
    "skyblue": [0x87ceff, 0x7ec0ee, 0x6ca6cd, 0x4a708b],
    "slateblue": [0x836fff, 0x7a67ee, 0x6959cd, 0x473c8b],
    "slategray": [0xc6e2ff, 0xb9d3ee, 0x9fb6cd, 0x6c7b8b],
    "snow": [0xfffafa, 0xeee9e9, 0xcdc9c9, 0x8b8989],
    "springgreen": [0x00ff7f, 0x00ee76, 0x00cd66, 0x008b45],
    "steelblue": [0x63b8ff, 0x5cacee, 0x4f94cd, 0x36648b],
    "tan": [0xffa54f, 0xee9a49, 0xcd853f, 0x8b5a2b],
    "thistle": [0xffe1ff, 0xeed2ee, 0xcdb5cd, 0x8b7b8b],
    "tomato": [0xff6347, 0xee5c42, 0xcd4f39, 0x8b3626],
    "turquoise": [0x00f5ff, 0x00e5ee, 0x00c5cd, 0x00868b],
    "violetred": [0xff3e96, 0xee3a8c, 0xcd3278, 0x8b2252],
    "wheat": [0xffe7ba, 0xeed8ae, 0xcdba96, 0x8b7e66],
    "yellow": [0xffff00, 0xeeee00, 0xcdcd00, 0x8b8b00],
  ]
}
