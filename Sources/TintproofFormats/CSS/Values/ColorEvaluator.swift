import Tintproof

/// Works out the colour in a property's value, once it has no `var()` left.
struct ColorEvaluator {
  private static let absoluteFunctions: Set<String> = [
    "rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color",
  ]
  private static let otherFunctions: Set<String> = [
    "color-mix", "light-dark", "--alpha", "contrast-color", "device-cmyk",
  ]
  /// A name that ends in one of these says that its value is a colour.
  private static let colorWords: Set<String> = [
    "color", "colour", "primary", "brand", "background", "foreground", "bg", "fg",
  ]
  private static let measureWords: Set<String> = [
    "font", "radius", "spacing", "space", "shadow", "size", "width", "height", "weight", "ease",
    "duration", "animate", "padding", "margin", "gap", "opacity", "image", "transition",
  ]

  let declaration: CSSDeclaration
  /// The mode that `light-dark()` follows.
  let appearance: Appearance
  /// The function that the stylesheet puts around the property, if any.
  let wrapper: String?

  /// Whether the property's name leaves open that it is a colour.
  var mayBeColor: Bool {
    let words = declaration.name.words
    return words.contains("color") || !words.contains(where: Self.measureWords.contains)
  }

  /// - Returns: Nil if the value is not meant as a colour, as a length or a shadow is not.
  func color(in text: String) throws(TokenError) -> CSSColor? {
    let bytes = Array(text.utf8)
    guard let parts = CSSComponent.list(in: bytes, range: bytes.indices)?.withoutSpaces,
      let first = parts.first
    else { return nil }
    guard parts.count == 1 else { return mayBeColor ? try color(ofChannels: parts) : nil }
    let isNamedAsColor = declaration.name.words.last.map(Self.colorWords.contains) == true
    switch first.kind {
    case .hash:
      return try color(of: first)
    case .identifier where first.keyword != "none" && first.keyword != "auto":
      return isNamedAsColor ? try color(of: first) : mayBeColor ? try? color(of: first) : nil
    case .function:
      let name = first.keyword
      let isColor =
        Self.absoluteFunctions.contains(name) || Self.otherFunctions.contains(name)
        || (name == "theme" && mayBeColor)
      return isColor ? try color(of: first) : nil
    default:
      return nil
    }
  }

  private func color(of part: CSSComponent) throws(TokenError) -> CSSColor {
    if part.kind == .hash { return try parse("#" + part.text) }
    // In a theme file, six hex digits need no #. In CSS they do.
    if part.kind == .identifier, !part.text.allSatisfy(\.isHexDigit) { return try parse(part.text) }
    guard part.kind == .function else {
      throw declaration.error("expected a colour", help: "write one such as #d9480f")
    }
    let arguments = part.children.arguments
    switch part.keyword {
    case "light-dark":
      guard arguments.map(\.count) == [1, 1] else {
        throw declaration.error("light-dark() takes two colours")
      }
      return try color(of: arguments[appearance == .light ? 0 : 1][0])
    case "color-mix":
      return try mix(arguments)
    case "--alpha" where arguments.map(\.count) == [3]:
      let base = try color(of: arguments[0][0])
      let amount = try quantity(arguments[0][2])
      return base.with(alpha: base.alpha * amount.value / (amount.isPercentage ? 100 : 1))
    case let name where Self.absoluteFunctions.contains(name):
      return try color(function: name, part.children.withoutSpaces)
    default:
      throw unsupported(part.text + "()")
    }
  }

  /// Evaluates `rgb(…)` and its relatives, with `calc()` and with `from`.
  private func color(function name: String, _ parts: [CSSComponent]) throws(TokenError) -> CSSColor
  {
    var rest = parts[...]
    var channels: [String: Double] = [:]
    if parts.count > 2, parts[0].isKeyword("from") {
      let function = name == "rgba" || name == "hsla" ? String(name.dropLast()) : name
      guard let space = function == "rgb" ? .srgb : MixingSpace(rawValue: function) else {
        throw unsupported("\(name)(from …)")
      }
      let origin = try color(of: parts[1])
      let coordinates = space.coordinates(of: origin.opaque)
      // Each function's name ends in the letters of its channels.
      for (index, letter) in function.suffix(3).enumerated() {
        channels[String(letter)] = coordinates[index]
      }
      channels["alpha"] = origin.alpha
      rest = parts[2...]
      if rest.count == 3 { return try absolute(name, rest, channels).with(alpha: origin.alpha) }
    }
    return try absolute(name, rest, channels)
  }

  private func absolute(
    _ name: String, _ parts: ArraySlice<CSSComponent>, _ channels: [String: Double]
  )
    throws(TokenError) -> CSSColor
  {
    let words = try parts.map { part throws(TokenError) in
      let isComputed =
        part.kind == .numeric || part.kind == .function || channels[part.keyword] != nil
      return isComputed ? try quantity(part, channels).text : part.text
    }
    return try parse("\(name)(\(words.joined(separator: " ")))")
  }

  /// Evaluates `color-mix()` as CSS Color 5 does.
  private func mix(_ arguments: [[CSSComponent]]) throws(TokenError) -> CSSColor {
    let method = arguments[0].first?.isKeyword("in") == true ? arguments[0].map(\.keyword) : []
    let spaceName = method.dropFirst().first ?? "oklab"
    guard let space = MixingSpace(rawValue: spaceName) else {
      throw unsupported("color-mix(in \(spaceName))")
    }
    var colors: [CSSColor] = []
    var shares: [Double?] = []
    let malformed = declaration.error(
      "color-mix() takes two colours, each perhaps with a percentage from 0% to 100%")
    for argument in arguments.dropFirst(method.isEmpty ? 0 : 1) {
      let amounts = argument.compactMap { CSSQuantity($0) }
      guard let part = argument.first(where: { CSSQuantity($0) == nil }), argument.count <= 2,
        amounts.count == argument.count - 1,
        amounts.allSatisfy({ $0.isPercentage && (0...100).contains($0.value) })
      else { throw malformed }
      colors.append(try color(of: part))
      shares.append(amounts.first?.value)
    }
    guard colors.count == 2,
      let hue = MixingSpace.HueMethod(rawValue: method.dropFirst(2).first ?? "shorter")
    else { throw malformed }
    let second = shares[1] ?? 100 - (shares[0] ?? 50)
    let total = second + (shares[0] ?? 100 - second)
    do {
      let amount = total > 0 ? second / total : 0.5
      let mixed = try space.mix(colors[0], colors[1], amount: amount, hue: hue)
      return mixed.with(alpha: mixed.alpha * min(total / 100, 1))
    } catch {
      throw declaration.error(error.message)
    }
  }

  /// Reads bare channels such as `220 20% 10%` or `13, 110, 253`, which a stylesheet keeps apart
  /// from their function so that it can add an alpha.
  private func color(ofChannels parts: [CSSComponent]) throws(TokenError) -> CSSColor? {
    let values = parts.filter { $0.kind != .symbol(",") && $0.kind != .symbol("/") }
    let channels = values.compactMap { CSSQuantity($0) }
    guard channels.count == values.count, (3...4).contains(channels.count) else { return nil }
    let suffix = declaration.name.words.last.flatMap {
      Self.absoluteFunctions.contains($0) ? $0 : nil
    }
    if let function = wrapper ?? (suffix == "color" ? nil : suffix) {
      return try color(function: function, parts)
    }
    guard channels.count == 3 || parts.count > 4 else { return nil }
    let numbers = channels.prefix(3).map(\.value)
    let isWhole = numbers.allSatisfy { $0 == $0.rounded() && (0...255).contains($0) }
    switch (channels[0].isPercentage, channels[1].isPercentage, channels[2].isPercentage) {
    case (false, true, true):
      return try color(function: "hsl", parts)
    case (false, false, false) where isWhole && numbers != [1, 0, 0]:
      return try color(function: "rgb", parts)
    case (let isPercentage, false, false)
    where (isPercentage || (numbers[0] <= 1 && numbers[2] > 1)) && (0...0.5).contains(numbers[1]):
      return try color(function: "oklch", parts)
    default:
      throw declaration.error(
        "nothing says which colour function takes these channels",
        help: "write the function around them, as in oklch(…)")
    }
  }

  private func quantity(_ part: CSSComponent, _ channels: [String: Double] = [:]) throws(TokenError)
    -> CSSQuantity
  {
    guard let quantity = CSSQuantity(part, channels: channels) else {
      throw declaration.error("a channel does not work out to a number, a percentage or an angle")
    }
    return quantity
  }

  private func parse(_ text: String) throws(TokenError) -> CSSColor {
    do { return try CSSColor(parsing: text) } catch { throw declaration.error(error.message) }
  }

  private func unsupported(_ syntax: String) -> TokenError {
    declaration.error(
      "\(syntax.quotedForMessage) is not supported",
      help: "import the compiled CSS, or give the role its colour with --map ROLE=COLOR")
  }
}
