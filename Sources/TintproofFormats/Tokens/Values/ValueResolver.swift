import Tintproof
import TintproofJSON

/// Follows the aliases and pointers of one token through the merged tree.
struct ValueResolver {
  private static let stepLimit: Int = 256
  private static let textLimit: Int = 1024

  let tokens: MergedTokens
  /// What was ignored or contradictory in the values read so far.
  private(set) var notes: [String] = []
  /// The steps taken so far, as ``WorkBudget`` counts them.
  var work: Int = 0
  private let path: [String]
  private var steps: Int = 0
  /// The aliases that are being followed, outermost first.
  private var aliasStack: [String] = []

  /// - Parameter path: The token's path, for notes.
  init(_ tokens: MergedTokens, path: [String] = []) {
    self.path = path
    self.tokens = tokens
  }

  /// Runs `read` on the token that `value` refers to, or returns `nil` if `value` is not a
  /// reference.
  mutating func following<Value>(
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
      if let fault = tokens.root.fault(toward: path[...]) { throw fault }
      let isGroup = tokens.root.node(at: path) != nil
      throw value.tokenError(
        "the alias \("{\(path.dotted)}".quotedForMessage) names "
          + (isGroup ? "a group, not a token" : "no token"),
        help: isGroup ? nil : missingTokenHelp(for: value))
    }
    return try read(&self, token)
  }

  private func missingTokenHelp(for alias: FileValue) -> String {
    if let source = tokens.folder.skipped.first {
      return "it may be in \(source.name.quotedForMessage), which cannot be read: \(source.reason)"
    }
    return alias.isObject
      ? "export the Figma library that defines it too, and import the folder that holds both"
      : "if another file defines it, import the folder that holds both"
  }

  /// The value at the end of a chain of references.
  mutating func literal(_ value: FileValue) throws(TokenError) -> FileValue {
    try following(value) { resolver, token throws(TokenError) in
      try resolver.literal(resolver.tokens.value(of: token))
    } ?? value
  }

  private mutating func enter(_ name: String, at value: FileValue) throws(TokenError) {
    if let start = aliasStack.firstIndex(of: name) {
      let cycle = (aliasStack[start...] + [name]).map(\.quotedForMessage).joined(separator: " → ")
      throw value.tokenError("aliases go in a circle: \(cycle)", help: "give one of them a colour")
    }
    steps += 1
    work += 1
    guard steps <= Self.stepLimit else {
      throw value.tokenError("the value needs more aliases than the limit of \(Self.stepLimit)")
    }
    guard aliasStack.count < JSONDocument.depthLimit else {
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
      guard let value = target["$value"] else { return TokenNode.Token(value: target) }
      return TokenNode.Token(value: value, definition: target)
    }
    for step in reference.steps.dropFirst(path.count + 1) {
      guard let part = try literal(token.value).child(step) else {
        throw pointer.tokenError("\(path.dotted.quotedForMessage) has no \(step.quotedForMessage)")
      }
      token = TokenNode.Token(value: part)
    }
    return token
  }

  // MARK: Numbers and text

  /// A number. As in Tokens Studio, it may be a percentage or arithmetic, such as `{step} * 2`.
  mutating func number(_ value: FileValue) throws(TokenError) -> Double {
    let end = try literal(value)
    var number = end.node.number
    if let text = end.string { number = Arithmetic(try expanded(text, at: end))?.value }
    guard let number, number.isFinite else {
      let found = end.string ?? number?.description
      throw end.tokenError("expected a number, not \(found?.quotedForMessage ?? end.node.kind)")
    }
    return number
  }

  /// Replaces each alias inside `text` with its value.
  mutating func expanded(_ text: String, at value: FileValue) throws(TokenError) -> String {
    var result = ""
    var rest = text[...]
    defer {
      work += min(text.utf8.count + result.utf8.count, Self.textLimit) / WorkBudget.bytesInAStep
    }
    while result.utf8.count + rest.utf8.count <= Self.textLimit {
      guard let start = rest.firstIndex(where: { $0 == "{" || $0 == "$" }) else {
        return result + rest
      }
      result += rest[..<start]
      rest = rest[start...]
      let isBraced = rest.first == "{"
      guard
        let name = isBraced
          ? rest.dropFirst().prefix(while: { $0 != "}" }) : rest.leadingDollarAlias
      else { return result + rest }
      rest = rest[name.endIndex...].dropFirst(isBraced ? 1 : 0)
      let path = name.split(separator: ".").map(String.init)
      result += try following(path, from: value) { resolver, token throws(TokenError) in
        try resolver.text(of: token)
      }
    }
    throw value.tokenError("the value is longer than the limit of \(Self.textLimit) bytes")
  }

  /// A token as part of another value: a number, some channels or a colour.
  private mutating func text(of token: TokenNode.Token) throws(TokenError) -> String {
    let end = try literal(tokens.value(of: token))
    if let number = end.node.number { return "\(number)" }
    guard let text = end.string, let first = text.first, first.isNumber || "{$(.+-".contains(first)
    else { return try color(of: token).opaque.description }
    return Arithmetic.simplified(try expanded(text, at: end))
  }

  /// Records something about the token that is being read.
  mutating func note(_ text: String) {
    notes.append("\((aliasStack.last.map { [$0] } ?? path).quotedPath) \(text)")
  }
}
