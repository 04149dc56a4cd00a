import Tintproof
import TintproofJSON

/// Follows the aliases and pointers of one token through the merged tree.
struct ValueResolver {
  private static let stepLimit: Int = 256

  private let tokens: MergedTokens
  private var steps: Int = 0
  /// The aliases that are being followed, outermost first.
  private var aliasStack: [String] = []

  init(_ tokens: MergedTokens) {
    self.tokens = tokens
  }

  /// Runs `read` on the token that `value` refers to, or returns `nil` if `value` is not a
  /// reference.
  private mutating func following<Value>(
    _ value: FileValue, _ read: (inout Self, TokenNode.Token) throws(TokenError) -> Value
  ) throws(TokenError) -> Value? {
    if let path = value.aliasPath ?? tokens.variablePath(of: value) {
      return try following(path, from: value, read)
    }
    guard let pointer = value["$ref"], let text = pointer.string else { return nil }
    try enter(text, at: pointer)
    defer { aliasStack.removeLast() }
    let token = try target(of: pointer, JSONReference(text))
    return try read(&self, token)
  }

  private mutating func following<Value>(
    _ path: [String], from value: FileValue,
    _ read: (inout Self, TokenNode.Token) throws(TokenError) -> Value
  ) throws(TokenError) -> Value {
    try enter(path.dotted, at: value)
    defer { aliasStack.removeLast() }
    guard let token = tokens.token(at: path) else {
      let isGroup = tokens.root.node(at: path) != nil
      throw value.tokenError(
        "the alias \("{\(path.dotted)}".quotedForMessage) names "
          + (isGroup ? "a group, not a token" : "no token"),
        help: isGroup ? nil : "if another file defines it, import the folder that holds both")
    }
    return try read(&self, token)
  }

  /// The value at the end of a chain of references.
  mutating func literal(_ value: FileValue) throws(TokenError) -> FileValue {
    try following(value) { resolver, token throws(TokenError) in
      try resolver.literal(token.value)
    } ?? value
  }

  private mutating func enter(_ name: String, at value: FileValue) throws(TokenError) {
    if let start = aliasStack.firstIndex(of: name) {
      let cycle = (aliasStack[start...] + [name]).map(\.quotedForMessage).joined(separator: " → ")
      throw value.tokenError("aliases go in a circle: \(cycle)", help: "give one of them a colour")
    }
    steps += 1
    guard aliasStack.count < JSONDocument.depthLimit, steps <= Self.stepLimit else {
      throw value.tokenError(
        "aliases go deeper than the limit of \(JSONDocument.depthLimit) levels")
    }
    aliasStack.append(name)
  }

  /// Resolves a `$ref`. A pointer within the same file is looked up in the merged tokens, like an
  /// alias.
  private mutating func target(of pointer: FileValue, _ reference: JSONReference) throws(TokenError)
    -> TokenNode.Token
  {
    let path = Array(reference.steps.prefix { $0 != "$value" })
    guard reference.file.isEmpty, var token = tokens.token(at: path) else {
      let target = try tokens.folder.target(of: pointer)
      return TokenNode.Token(value: target["$value"] ?? target)
    }
    for step in reference.steps.dropFirst(path.count + 1) {
      guard let part = try literal(token.value).child(step) else {
        throw pointer.tokenError("\(path.dotted.quotedForMessage) has no \(step.quotedForMessage)")
      }
      token = TokenNode.Token(value: part)
    }
    return token
  }

  // MARK: Colours

  private static let textLimit: Int = 1024

  mutating func color(of token: TokenNode.Token) throws(TokenError) -> CSSColor {
    let color = try color(token.value(in: tokens.appearance))
    guard let change = token.definition?["$extensions"]?["studio.tokens"]?["modify"] else {
      return color
    }
    return try modified(color, by: change)
  }

  mutating func color(_ value: FileValue) throws(TokenError) -> CSSColor {
    let aliased = try following(value) { resolver, token throws(TokenError) in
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
    throw value.tokenError("expected a colour, not \(value.node.kind)")
  }

  mutating func number(_ value: FileValue) throws(TokenError) -> Double {
    let end = try literal(value)
    guard let number = end.node.number ?? end.string.flatMap({ Double($0) }), number.isFinite else {
      throw end.tokenError(
        "expected a number, not \(end.string?.quotedForMessage ?? end.node.kind)")
    }
    return number
  }

  func parse(_ text: String, at value: FileValue) throws(TokenError) -> CSSColor {
    do { return try CSSColor(parsing: text) } catch { throw value.tokenError(error.message) }
  }

  private mutating func alpha(_ value: FileValue?) throws(TokenError) -> Double {
    guard let value else { return 1 }
    return try number(value)
  }

  /// The spaces of the DTCG colour module are those of CSS, with the same ranges.
  private mutating func color(object: FileValue, space: FileValue) throws(TokenError) -> CSSColor {
    let name = try literal(space).string?.trimmed.lowercased() ?? ""
    let opacity = try alpha(object["alpha"])
    let isFunction = ["hsl", "hwb", "lab", "lch", "oklab", "oklch"].contains(name)
    let isPredefined = [
      "srgb", "srgb-linear", "display-p3", "a98-rgb", "prophoto-rgb", "rec2020", "xyz-d65",
      "xyz-d50",
    ].contains(name)
    guard isFunction || isPredefined, let list = object["components"] ?? object["channels"] else {
      guard let hex = object["hex"] else {
        throw object.tokenError(
          isFunction || isPredefined
            ? "the colour has no components" : "\(name.quotedForMessage) is not a colour space")
      }
      return try color(hex).with(alpha: opacity)
    }
    let components = try literal(list)
    guard components.node.elements?.count == 3 else {
      throw components.tokenError("a colour has three components")
    }
    var text = isFunction ? "\(name)(" : "color(\(name)"
    for component in components.elements {
      text += try literal(component).string == "none" ? " none" : " \(try number(component))"
    }
    return try parse("\(text) / \(opacity))", at: object)
  }

  /// Parses a CSS colour. Tokens Studio also allows aliases in it, and the form `rgba(#0969da,
  /// 0.5)`.
  private mutating func color(text: String, at value: FileValue) throws(TokenError) -> CSSColor {
    guard text.utf8.count <= Self.textLimit else {
      throw value.tokenError("the colour is too long")
    }
    let pieces = text.split(separator: "{", omittingEmptySubsequences: false)
    var css = String(pieces[0])
    for piece in pieces.dropFirst() {
      let name = piece.prefix { $0 != "}" }
      let path = name.split(separator: ".").map(String.init)
      css += try following(path, from: value) { resolver, token throws(TokenError) in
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
