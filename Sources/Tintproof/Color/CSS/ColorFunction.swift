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

  let name: Name
  /// The space that `color()` names.
  private(set) var space: PredefinedSpace = .srgb
  /// Three channels, then perhaps alpha.
  private(set) var arguments: [ColorArgument] = []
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
}
