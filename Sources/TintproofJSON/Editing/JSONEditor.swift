/// Changes values in JSON text, and leaves every other byte as its author saved it.
package struct JSONEditor: Sendable {
  private(set) var source: SourceText
  private(set) var root: JSONNode
  private let fold: @Sendable (String) -> String

  /// - Parameter fold: Keys that it makes equal are the same key. An exact match is preferred.
  /// - Throws: The first fault in the text.
  package init(bytes: [UInt8], foldingKeys fold: @escaping @Sendable (String) -> String = { $0 })
    throws(JSONProblem)
  {
    source = SourceText(decoding: bytes)
    root = try Self.root(of: source.bytes)
    self.fold = fold
  }

  /// The file, in the encoding that it came in.
  package var bytes: [UInt8] { source.encoded }

  package func value(at path: [String]) -> JSONValue? {
    node(at: path[...]).map(JSONValue.init)
  }

  /// Replaces a value, or adds it at the end of its object, making the objects on the way.
  ///
  /// - Throws: If the result would be nested too deeply to read. Nothing changes then.
  package mutating func set(_ value: JSONValue, at path: [String]) throws(JSONProblem) {
    var (node, rest) = (root, path[...])
    while let key = rest.first, let member = member(key, of: node) {
      (node, rest) = (member.value, rest.dropFirst())
    }
    func nested(in keys: ArraySlice<String>) -> JSONValue {
      keys.reversed().reduce(value) { .object([JSONValue.Member($1, $0)]) }
    }
    if let key = rest.first, node.members != nil {
      try apply(insertion(of: JSONValue.Member(key, nested(in: rest.dropFirst())), into: node))
    } else if JSONValue(node) != nested(in: rest) {
      try apply([Splice(node.range, nested(in: rest).inlineText)])
    }
  }

  /// Removes a key and its value, if they are there. Comments beside them stay.
  package mutating func remove(at path: [String]) throws(JSONProblem) {
    guard let key = path.last, let object = node(at: path.dropLast()),
      let member = member(key, of: object)
    else { return }
    try apply(removal(of: member, from: object))
  }

  private func node(at path: ArraySlice<String>) -> JSONNode? {
    path.reduce(root as JSONNode?) { node, key in node.flatMap { member(key, of: $0)?.value } }
  }

  private func member(_ key: String, of object: JSONNode) -> JSONNode.Member? {
    let folded = fold(key)
    return object.members?.last { $0.key == key } ?? object.members?.last { fold($0.key) == folded }
  }

  /// - Parameter splices: In the order of the text.
  private mutating func apply(_ splices: [Splice]) throws(JSONProblem) {
    var bytes = source.bytes
    for splice in splices.reversed() { bytes.replaceSubrange(splice.range, with: splice.text.utf8) }
    root = try Self.root(of: bytes)
    source.bytes = bytes
  }

  private static func root(of bytes: [UInt8]) throws(JSONProblem) -> JSONNode {
    var parser = Parser(bytes: bytes, isLenient: true)
    let root = try parser.readDocument()
    if let problem = parser.problems.first { throw problem }
    return root
  }
}

/// Text that takes the place of some bytes.
struct Splice {
  let range: Range<Int>
  let text: String

  init(_ range: Range<Int>, _ text: String = "") {
    (self.range, self.text) = (range, text)
  }

  init(at offset: Int, _ text: String) {
    self.init(offset..<offset, text)
  }
}
