import Tintproof
import TintproofJSON

extension ValueResolver {
  private static let textLimit: Int = 1024

  mutating func color(of token: TokenNode.Token) throws(TokenFault) -> CSSColor {
    let color = try color(token.value(in: tokens.appearance))
    guard let change = token.definition?["$extensions"]?["studio.tokens"]?["modify"] else {
      return color
    }
    return try modified(color, by: change)
  }

  mutating func color(_ value: FileValue) throws(TokenFault) -> CSSColor {
    let aliased = try following(value) { resolver, token throws(TokenFault) in
      try resolver.color(of: token)
    }
    if let aliased { return aliased }
    if let text = value.string { return try color(text: text, at: value) }
    if let space = value["colorSpace"] { return try color(object: value, space: space) }
    if let red = value["r"], let green = value["g"], let blue = value["b"] {
      // Figma's channels run to 1, and Style Dictionary's to 255.
      let channels = [try number(red), try number(green), try number(blue)]
      let scale: Double = channels.contains { $0 > 1 } ? 1 : 255
      let text = channels.map { "\($0 * scale)" }.joined(separator: " ")
      return try parse("rgb(\(text) / \(try alpha(value["a"])))", at: value)
    }
    if let hex = value["hex"] { return try color(hex) }
    throw value.fault("expected a colour, not \(value.node.kind)")
  }

  mutating func number(_ value: FileValue) throws(TokenFault) -> Double {
    let end = try literal(value)
    guard let number = end.node.number ?? end.string.flatMap({ Double($0) }), number.isFinite else {
      throw end.fault("expected a number, not \(end.string?.quotedForMessage ?? end.node.kind)")
    }
    return number
  }

  func parse(_ text: String, at value: FileValue) throws(TokenFault) -> CSSColor {
    do { return try CSSColor(parsing: text) } catch { throw value.fault(error.message) }
  }

  private mutating func alpha(_ value: FileValue?) throws(TokenFault) -> Double {
    guard let value else { return 1 }
    return try number(value)
  }

  /// The spaces of the DTCG colour module are those of CSS, with the same ranges.
  private mutating func color(object: FileValue, space: FileValue) throws(TokenFault) -> CSSColor {
    let name = try literal(space).string?.trimmed.lowercased() ?? ""
    let opacity = try alpha(object["alpha"])
    let isFunction = ["hsl", "hwb", "lab", "lch", "oklab", "oklch"].contains(name)
    let isPredefined = [
      "srgb", "srgb-linear", "display-p3", "a98-rgb", "prophoto-rgb", "rec2020", "xyz-d65",
      "xyz-d50",
    ].contains(name)
    guard isFunction || isPredefined, let list = object["components"] ?? object["channels"] else {
      guard let hex = object["hex"] else {
        throw object.fault(
          isFunction || isPredefined
            ? "the colour has no components" : "\(name.quotedForMessage) is not a colour space")
      }
      return try color(hex).with(alpha: opacity)
    }
    let components = try literal(list)
    guard components.node.elements?.count == 3 else {
      throw components.fault("a colour has three components")
    }
    var text = isFunction ? "\(name)(" : "color(\(name)"
    for component in components.elements {
      text += try literal(component).string == "none" ? " none" : " \(try number(component))"
    }
    return try parse("\(text) / \(opacity))", at: object)
  }

  /// CSS, which in Tokens Studio may hold aliases, and a colour in `rgba(#0969da, 0.5)`.
  private mutating func color(text: String, at value: FileValue) throws(TokenFault) -> CSSColor {
    guard text.utf8.count <= Self.textLimit else { throw value.fault("the colour is too long") }
    let pieces = text.split(separator: "{", omittingEmptySubsequences: false)
    var css = String(pieces[0])
    for piece in pieces.dropFirst() {
      let name = piece.prefix { $0 != "}" }
      let path = name.split(separator: ".").map(String.init)
      css += try following(path, from: value) { resolver, token throws(TokenFault) in
        let end = try resolver.literal(token.value)
        if let number = end.node.number { return "\(number)" }
        if let text = end.string, text.first?.isNumber == true { return String(text.prefix(64)) }
        return try resolver.color(of: token).opaque.description
      }
      css += piece.dropFirst(name.count + 1)
    }
    let parts = css.split { "(), ".contains($0) }
    if parts.count == 3, parts[0].hasPrefix("rgb"), parts[1].first == "#" {
      let base = try parse(String(parts[1]), at: value).opaque
      css = "rgb(\(base.red) \(base.green) \(base.blue) / \(parts[2]))"
    }
    return try parse(css, at: value)
  }
}
