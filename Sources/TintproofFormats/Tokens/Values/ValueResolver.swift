import Tintproof
import TintproofJSON

/// Follows the aliases and pointers of one token through the merged tree.
struct ValueResolver {
  private static let stepLimit: Int = 256

  let tokens: MergedTokens
  private var steps: Int = 0
  /// The aliases that are being followed, outermost first.
  private var trail: [String] = []

  init(_ tokens: MergedTokens) {
    self.tokens = tokens
  }

  /// Runs `read` on the token that `value` refers to, or returns `nil` if it is no reference.
  mutating func following<Value>(
    _ value: FileValue, _ read: (inout Self, TokenNode.Token) throws(TokenFault) -> Value
  ) throws(TokenFault) -> Value? {
    if let path = value.aliasPath ?? tokens.variablePath(of: value) {
      return try following(path, from: value, read)
    }
    guard let pointer = value["$ref"], let text = pointer.string else { return nil }
    try enter(text, at: pointer)
    defer { trail.removeLast() }
    let token = try target(of: pointer, Reference(text))
    return try read(&self, token)
  }

  mutating func following<Value>(
    _ path: [String], from value: FileValue,
    _ read: (inout Self, TokenNode.Token) throws(TokenFault) -> Value
  ) throws(TokenFault) -> Value {
    try enter(path.dotted, at: value)
    defer { trail.removeLast() }
    guard let token = tokens.token(at: path) else {
      let isGroup = tokens.root.node(at: path) != nil
      throw value.fault(
        "the alias \("{\(path.dotted)}".quotedForMessage) names "
          + (isGroup ? "a group, not a token" : "no token"),
        help: isGroup ? nil : "if another file defines it, import the folder that holds both")
    }
    return try read(&self, token)
  }

  /// The value at the end of a chain of references.
  mutating func literal(_ value: FileValue) throws(TokenFault) -> FileValue {
    try following(value) { resolver, token throws(TokenFault) in
      try resolver.literal(token.value)
    } ?? value
  }

  private mutating func enter(_ name: String, at value: FileValue) throws(TokenFault) {
    if let start = trail.firstIndex(of: name) {
      let circle = (trail[start...] + [name]).map(\.quotedForMessage).joined(separator: " → ")
      throw value.fault("aliases go in a circle: \(circle)", help: "give one of them a colour")
    }
    steps += 1
    guard trail.count < JSONDocument.depthLimit, steps <= Self.stepLimit else {
      throw value.fault("aliases go deeper than the limit of \(JSONDocument.depthLimit) levels")
    }
    trail.append(name)
  }

  /// A pointer into its own file sees the merged tokens, as an alias does.
  private mutating func target(of pointer: FileValue, _ reference: Reference) throws(TokenFault)
    -> TokenNode.Token
  {
    let path = Array(reference.steps.prefix { $0 != "$value" })
    guard reference.file.isEmpty, var token = tokens.token(at: path) else {
      let target = try tokens.folder.target(of: pointer)
      return TokenNode.Token(value: target["$value"] ?? target)
    }
    for step in reference.steps.dropFirst(path.count + 1) {
      guard let part = try literal(token.value).child(step) else {
        throw pointer.fault("\(path.dotted.quotedForMessage) has no \(step.quotedForMessage)")
      }
      token = TokenNode.Token(value: part)
    }
    return token
  }
}
