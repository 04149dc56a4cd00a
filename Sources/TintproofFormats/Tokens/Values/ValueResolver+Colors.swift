import Tintproof

/// Reads the ways in which a token can write a colour.
extension ValueResolver {
  /// The token's colour in the current mode, with its `alpha` and its modifier applied.
  mutating func color(of token: TokenNode.Token) throws(TokenError) -> CSSColor {
    var color = try color(tokens.value(of: token))
    // A mode may replace some properties of its token, and keeps the others.
    let definitions = [tokens.modeDefinition(of: token), token.definition].compactMap(\.self)
    for definition in definitions { noteIgnoredProperties(of: definition) }
    let alpha = definitions.compactMap { $0["alpha"] }.first { !$0.holdsTokens }
    if let alpha = try fraction(alpha, called: "an alpha") { color.alpha = alpha }
    let changes = definitions.compactMap { $0["$extensions"]?["studio.tokens"]?["modify"] }
    guard let change = changes.first else { return color }
    return try modified(color, by: literal(change))
  }

  private mutating func noteIgnoredProperties(of definition: FileValue) {
    for key in ["opacity", "mix", "modify"] {
      guard let value = definition[key], !value.node.isNull, !value.holdsTokens else { continue }
      note("has a non-standard \(key.quotedForMessage), which was ignored")
    }
    let values = definition.members.filter { $0.key == "$value" || $0.key == "value" }
    if values.count > 1, Set(values.map(\.value.string)).count > 1 {
      note(#"has several values; took the last "\#(definition["$value"] == nil ? "" : "$")value""#)
    }
  }

  mutating func color(_ value: FileValue) throws(TokenError) -> CSSColor {
    let aliased = try following(value) { resolver, token throws(TokenError) in
      try resolver.color(of: token)
    }
    if let aliased { return aliased }
    if let text = value.string { return try color(text: text, at: value) }
    var color = try color(object: value)
    if let alpha = try fraction(value["alpha"] ?? value["a"], called: "an alpha") {
      color.alpha = alpha
    }
    return color
  }

  /// Parses a CSS colour. Tokens Studio also allows aliases and arithmetic in it, and the form
  /// `rgba(#0969da, 0.5)`.
  private mutating func color(text: String, at value: FileValue) throws(TokenError) -> CSSColor {
    let css = try expanded(text, at: value).trimmed
    guard let open = css.firstIndex(of: "("), css.last == ")", css.contains(",") else {
      return try parse(css, at: value)
    }
    let name = css[..<open]
    let arguments = css[open...].dropFirst().dropLast().arguments.map(Arithmetic.simplified)
    guard name.lowercased().hasPrefix("rgb"), arguments.count == 2, arguments[0].first == "#" else {
      if let color = try? CSSColor(parsing: css) { return color }
      return try parse("\(name)(\(arguments.joined(separator: ", ")))", at: value)
    }
    let base = try parse(arguments[0], at: value).opaque
    return try parse("rgb(\(base.red) \(base.green) \(base.blue) / \(arguments[1]))", at: value)
  }

  private func parse(_ text: String, at value: FileValue) throws(TokenError) -> CSSColor {
    do { return try CSSColor(parsing: text) } catch { throw value.tokenError(error.message) }
  }

  /// A number from 0 to 1, or nil if there is no value. One outside that range is clamped.
  mutating func fraction(_ value: FileValue?, called name: String) throws(TokenError)
    -> Double?
  {
    guard let value, !value.node.isNull else { return nil }
    let given = try number(value)
    let fraction = min(max(given, 0), 1)
    if fraction != given { note("has \(name) of \(given), outside 0 to 1; took \(Int(fraction))") }
    return fraction
  }

  // MARK: Objects

  private mutating func color(object: FileValue) throws(TokenError) -> CSSColor {
    if let space = object["colorSpace"] { return try color(object: object, space: space) }
    if let red = object["r"], let green = object["g"], let blue = object["b"] {
      // Figma's channels run to 1, and Style Dictionary's to 255.
      let channels = [try number(red), try number(green), try number(blue)]
      let scale: Double = channels.contains { $0 > 1 } ? 1 : 255
      return try parse(
        "rgb(\(channels.map { "\($0 * scale)" }.joined(separator: " ")))", at: object)
    }
    if let hue = object["h"], let saturation = object["s"], let lightness = object["l"] {
      let shares = [try number(saturation), try number(lightness)]
      let scale: Double = shares.contains { $0 > 1 } ? 1 : 100
      return try parse(
        "hsl(\(try number(hue)) \(shares[0] * scale) \(shares[1] * scale))", at: object)
    }
    if let hex = object["hex"] { return try color(hex) }
    throw object.tokenError("expected a colour, not \(object.node.kind)")
  }

  /// A DTCG colour. Its components outrank `hex`, unless they cannot be read or use the wrong scale.
  private mutating func color(object: FileValue, space: FileValue) throws(TokenError) -> CSSColor {
    let given = Result { () throws(TokenError) in try components(of: object, space: space) }
    let exact = given.flatMap { components in
      Result { () throws(TokenError) in try components.color(at: object) }
    }
    guard let fallback = object["hex"], !fallback.node.isNull else {
      if try given.get().rescaled != nil {
        note("has components that look like fractions; they were read as percentages, as DTCG says")
      }
      return try exact.get()
    }
    let hex = Result { () throws(TokenError) in try color(fallback) }
    switch (exact, hex) {
    case (.failure(let error), .failure): throw error
    case (.failure(let error), .success(let hex)):
      note("was taken from its hex, \(hex.opaque): \(error.message)")
      return hex
    case (.success(let exact), .failure(let error)):
      note("has a hex that was ignored: \(error.message)")
      return exact
    case (.success(let exact), .success(let hex)):
      let components = try given.get()
      if components.agrees(with: hex.opaque) { return exact }
      let isMisscaled = components.rescaled?.agrees(with: hex.opaque) == true
      note(
        "has components (\(exact.opaque)) that disagree with its hex (\(hex.opaque)); took the "
          + (isMisscaled ? "hex, as the components use the wrong scale" : "components"))
      return isMisscaled ? hex : exact
    }
  }

  private mutating func components(of object: FileValue, space: FileValue) throws(TokenError)
    -> ColorComponents
  {
    let name = try literal(space).string?.trimmed.lowercased() ?? ""
    guard ColorComponents.spaces.contains(name) else {
      throw object.tokenError("\(name.quotedForMessage) is not a colour space")
    }
    guard let list = object["components"] ?? object["channels"] else {
      throw object.tokenError("the colour has no components")
    }
    let elements = try literal(list)
    guard elements.node.elements?.count == 3 else {
      throw elements.tokenError("a colour has three components")
    }
    var values: SIMD3<Double> = .zero
    for (index, element) in elements.elements.enumerated()
    where try literal(element).string != "none" {
      values[index] = try number(element)
    }
    return ColorComponents(space: name, values: values)
  }
}

extension Substring {
  /// The parts between the commas that are outside any brackets.
  fileprivate var arguments: [String] {
    var parts = [""]
    var depth = 0
    for character in self {
      depth += character == "(" ? 1 : character == ")" ? -1 : 0
      if character == ",", depth == 0 {
        parts.append("")
      } else {
        parts[parts.count - 1].append(character)
      }
    }
    return parts.map(\.trimmed)
  }
}
