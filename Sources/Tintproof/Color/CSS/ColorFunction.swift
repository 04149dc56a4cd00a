/// A call such as `rgb(217 72 15 / 50%)`, read and checked against the grammar of CSS Color 4.
struct ColorFunction {
  enum Name: String, CaseIterable {
    case rgb, hsl, hwb, lab, lch, oklab, oklch, color

    init?(_ word: String) {
      self.init(rawValue: word == "rgba" || word == "hsla" ? String(word.dropLast()) : word)
    }

    /// Which of the three channels is an angle.
    var hueChannel: Int? {
      switch self {
      case .hsl, .hwb: 0
      case .lch, .oklch: 2
      case .rgb, .lab, .oklab, .color: nil
      }
    }
  }

  private let name: Name
  /// The space that `color()` names.
  private var space: PredefinedSpace = .srgb
  /// Three channels, then perhaps alpha.
  private var arguments: [ColorArgument] = []
  private var hasCommas: Bool = false

  /// Reads from just after the opening bracket to just after the closing one.
  init(named word: Range<Int>, scanner: inout CSSScanner) throws(ColorSyntaxError) {
    guard let name = Name(scanner.lowercased(word)) else {
      let known = Name.allCases.map(\.rawValue).joined(separator: ", ")
      throw scanner.error(
        at: word.lowerBound,
        "\(scanner.lowercased(word).quotedForMessage) is not an absolute colour function; use one of \(known)"
      )
    }
    self.name = name
    if name == .color { space = try PredefinedSpace(scanner: &scanner) }
    try readArguments(from: &scanner)
    for (index, argument) in arguments.enumerated() {
      if let fault = fault(in: argument, at: index) {
        throw scanner.error(at: argument.position, fault)
      }
    }
  }

  private mutating func readArguments(from scanner: inout CSSScanner) throws(ColorSyntaxError) {
    while true {
      scanner.skipSpace()
      let position = scanner.position
      if scanner.take(")") {
        if arguments.count >= 3 { return }
        throw scanner.error(at: position, "\(name)() takes three values, not \(arguments.count)")
      }
      guard !scanner.isAtEnd else { throw scanner.error("\(name)( is not closed; add \")\"") }
      guard arguments.count < 4 else { throw scanner.error("expected \")\" after the alpha") }
      if !arguments.isEmpty { try readSeparator(from: &scanner) }
      arguments.append(try scanner.takeArgument())
    }
  }

  private mutating func readSeparator(from scanner: inout CSSScanner) throws(ColorSyntaxError) {
    let position = scanner.position
    let isComma = scanner.take(",")
    let isSlash = !isComma && scanner.take("/")
    scanner.skipSpace()
    if arguments.count == 1 { hasCommas = isComma }
    if isComma, name != .rgb, name != .hsl {
      throw scanner.error(at: position, "\(name)() takes spaces between its values, not commas")
    }
    if isComma != hasCommas {
      throw scanner.error(at: position, "put commas between all the values, or between none")
    }
    if !hasCommas, isSlash != (arguments.count == 3) {
      throw scanner.error(at: position, "\(name)() takes three values, then \"/\" before an alpha")
    }
  }

  private func fault(in argument: ColorArgument, at index: Int) -> String? {
    let isHue = index == name.hueChannel
    if isHue, argument.unit == .percent { return "a hue is a number or an angle, not a percentage" }
    if !isHue, argument.unit == .degrees { return "only a hue can be an angle; remove the unit" }
    guard hasCommas else { return nil }
    if argument.unit == .missing { return "\"none\" cannot be used with commas; write 0" }
    guard index < 3, !isHue else { return nil }
    if name == .hsl { return argument.unit == .percent ? nil : "with commas, this value needs a %" }
    return argument.unit == arguments[0].unit
      ? nil : "with commas, write three numbers or three percentages"
  }

  // The ranges, the meaning of 100% and the formulas are those of CSS Color 4.

  var color: CSSColor {
    CSSColor(
      opaque: opaque, alpha: arguments.count > 3 ? arguments[3].scaled(to: 1).clamped(to: 0...1) : 1
    )
  }

  private var opaque: Color {
    switch name {
    case .rgb: Color(clipping: channels(255, 255, 255) / 255)
    case .hsl: Color(clipping: Self.rgb(hsl: channels(360, 100, 100)))
    case .hwb: Color(clipping: Self.rgb(hwb: channels(360, 100, 100)))
    case .lab: Color(mapping: Self.light(lab: channels(100, 125, 125)))
    case .lch: Color(mapping: Self.light(lab: Self.rectangular(channels(100, 150, 360))))
    case .oklab: Self.color(oklab: channels(1, 0.4, 0.4))
    case .oklch: Self.color(oklab: Self.rectangular(channels(1, 0.4, 360)))
    case .color: Color(mapping: space.light(of: channels(1, 1, 1)))
    }
  }

  /// The three channels as numbers, given what 100% is for each.
  private func channels(_ first: Double, _ second: Double, _ third: Double) -> SIMD3<Double> {
    SIMD3(
      arguments[0].scaled(to: first), arguments[1].scaled(to: second),
      arguments[2].scaled(to: third))
  }

  private static func rectangular(_ polar: SIMD3<Double>) -> SIMD3<Double> {
    let axes = OKLab(OKLCH(lightness: 0, chroma: polar.y, hue: polar.z))
    return SIMD3(polar.x, axes.a, axes.b)
  }

  private static func color(oklab: SIMD3<Double>) -> Color {
    Color(clipping: OKLab(lightness: oklab.x, a: oklab.y, b: oklab.z).mappedIntoGamut)
  }

  private static func rgb(hsl: SIMD3<Double>) -> SIMD3<Double> {
    let hue = hsl.x.truncatingRemainder(dividingBy: 360) + 360
    let lightness = hsl.z.clamped(to: 0...100) / 100
    let reach = hsl.y.clamped(to: 0...100) / 100 * min(lightness, 1 - lightness)
    func channel(_ offset: Double) -> Double {
      let sector = (offset + hue / 30).truncatingRemainder(dividingBy: 12)
      return lightness - reach * min(sector - 3, 9 - sector).clamped(to: -1...1)
    }
    return SIMD3(channel(0), channel(8), channel(4))
  }

  private static func rgb(hwb: SIMD3<Double>) -> SIMD3<Double> {
    let white = max(hwb.y, 0) / 100
    let black = max(hwb.z, 0) / 100
    guard white + black < 1 else { return SIMD3(repeating: white / (white + black)) }
    return rgb(hsl: SIMD3(hwb.x, 100, 50)) * (1 - white - black) + white
  }

  private static func light(lab: SIMD3<Double>) -> LinearRGB {
    let kappa: Double = 24389 / 27
    let epsilon: Double = 216 / 24389
    let d50: SIMD3<Double> = SIMD3(0.3457, 0.3585, 0.2958) / 0.3585
    func expand(_ value: Double) -> Double {
      let cube = value * value * value
      return cube > epsilon ? cube : (116 * value - 16) / kappa
    }
    let y = (lab.x.clamped(to: 0...100) + 16) / 116
    let xyz = SIMD3(expand(y + lab.y / 500), expand(y), expand(y - lab.z / 200))
    return LinearRGB(Matrix.xyzD50 * (xyz * d50))
  }
}

extension Color {
  fileprivate init(mapping light: LinearRGB) {
    self.init(clipping: light.isInGamut ? light : OKLab(light).mappedIntoGamut)
  }
}

/// One value between the brackets of a colour function.
private struct ColorArgument {
  enum Unit {
    case number, percent, degrees, missing
  }

  let value: Double
  let unit: Unit
  /// Where it starts in the text, in bytes.
  let position: Int

  /// The value as a plain number, where 100% is `full` and `none` is 0.
  func scaled(to full: Double) -> Double { unit == .percent ? value * full / 100 : value }
}

extension CSSScanner {
  fileprivate mutating func takeArgument() throws(ColorSyntaxError) -> ColorArgument {
    let start = position
    guard let number = takeNumber() else {
      let found = rest
      switch lowercased(takeWord()) {
      case "none":
        return ColorArgument(value: 0, unit: .missing, position: start)
      case "from", "var", "calc":
        throw error(at: start, "\(found) would have to be worked out; write plain numbers")
      default:
        throw error(at: start, "expected a number, found \(found)")
      }
    }
    if take("%") { return ColorArgument(value: number, unit: .percent, position: start) }
    let word = takeWord()
    if word.isEmpty { return ColorArgument(value: number, unit: .number, position: start) }
    let degrees: Double =
      switch lowercased(word) {
      case "deg": 1
      case "grad": 0.9
      case "rad": 180 / .pi
      case "turn": 360
      case let unit:
        throw error(
          at: word.lowerBound,
          "\(unit.quotedForMessage) is not a unit; use %, deg, grad, rad or turn")
      }
    return ColorArgument(value: number * degrees, unit: .degrees, position: start)
  }
}
