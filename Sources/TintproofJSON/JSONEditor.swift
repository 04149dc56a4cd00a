/// Changes values in JSON text, and leaves every other byte unchanged.
package struct JSONEditor: Sendable {
  private var source: SourceText
  private var root: JSONNode
  private let fold: @Sendable (String) -> String

  /// - Parameter fold: Normalises a key for comparison. An exact match is preferred.
  /// - Throws: The first syntax error in the text.
  package init(bytes: [UInt8], foldingKeys fold: @escaping @Sendable (String) -> String = { $0 })
    throws(JSONProblem)
  {
    source = SourceText(decoding: bytes)
    root = try Self.root(of: source.bytes)
    self.fold = fold
  }

  /// The edited file, in its original encoding.
  package var bytes: [UInt8] { source.encoded }

  package func value(at path: [String]) -> JSONValue? {
    node(at: path[...]).map(JSONValue.init)
  }

  /// Replaces a value, or adds it at the end of its object. Missing parent objects are created.
  ///
  /// - Throws: If the result would be nested too deeply to read. Nothing changes then.
  package mutating func set(_ value: JSONValue, at path: [String]) throws(JSONProblem) {
    var node = root
    var rest = path[...]
    while let key = rest.first, let member = member(key, of: node) {
      node = member.value
      rest = rest.dropFirst()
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

  /// Replaces one element of an array, if there is such an element.
  package mutating func set(_ value: JSONValue, at path: [String], index: Int) throws(JSONProblem) {
    guard let elements = node(at: path[...])?.elements, elements.indices.contains(index) else {
      return
    }
    try apply([Splice(elements[index].range, value.inlineText)])
  }

  /// Removes a key and its value, if they exist. Nearby comments are kept.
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

  /// - Parameter splices: Sorted by position.
  private mutating func apply(_ splices: [Splice]) throws(JSONProblem) {
    var bytes = source.bytes
    for splice in splices.reversed() { bytes.replaceSubrange(splice.range, with: splice.text.utf8) }
    root = try Self.root(of: bytes)
    source.bytes = bytes
  }

  private static func root(of bytes: [UInt8]) throws(JSONProblem) -> JSONNode {
    var parser = JSONParser(bytes: bytes, dialect: .lenient)
    let root = try parser.readDocument()
    if let problem = parser.problems.first { throw problem }
    return root
  }

  // MARK: Adding and removing members

  /// Adds a member, formatted like the member before it.
  private func insertion(of new: JSONValue.Member, into object: JSONNode) -> [Splice] {
    guard let members = object.members, let last = members.last else {
      return [insertion(of: new, intoEmpty: object)]
    }
    let gap = source.text(in: last.keyRange.upperBound..<last.value.range.lowerBound)
    let colon = gap == ":" || gap == " : " ? gap : ": "
    let end = last.value.range.upperBound
    guard let margin = source.margin(before: last.keyRange.lowerBound) else {
      let key = JSONValue.quoted(new.key)
      return [Splice(at: end, (colon == ":" ? "," : ", ") + key + colon + new.value.inlineText)]
    }
    let line = source.lineBreak + margin + text(of: new, colon: colon, margin: margin)
    if let comma = source.comma(after: end) {
      return [Splice(at: source.endOfComments(after: comma + 1), line + ",")]
    }
    return [Splice(at: end, ","), Splice(at: source.endOfComments(after: end), line)]
  }

  private func removal(of member: JSONNode.Member, from object: JSONNode) -> [Splice] {
    let start = member.keyRange.lowerBound
    let end = member.value.range.upperBound
    guard let comma = source.comma(after: end) else {
      // This is the last member, so also remove the comma after the one before it.
      let comma = object.members?.dropLast().last.flatMap {
        source.comma(after: $0.value.range.upperBound)
      }
      return (comma.map { [Splice($0..<$0 + 1)] } ?? []) + [
        Splice(source.includingSpace(start..<end))
      ]
    }
    guard source.endOfBlanks(after: end) < comma else {
      return [Splice(source.includingSpace(start..<comma + 1))]
    }
    return [Splice(start..<end), Splice(comma..<comma + 1)]
  }

  private func insertion(of new: JSONValue.Member, intoEmpty object: JSONNode) -> Splice {
    let start = object.range.lowerBound + 1
    let close = object.range.upperBound - 1
    if let outer = source.margin(before: close) {
      let margin = outer + indentation
      let line = margin + text(of: new, colon: ": ", margin: margin) + source.lineBreak
      return Splice(at: close - outer.utf8.count, line)
    }
    let blanks = max(start, source.startOfBlanks(before: close))..<close
    guard object.range == root.range else {
      return Splice(blanks, " \(JSONValue.quoted(new.key)): \(new.value.inlineText) ")
    }
    let line = indentation + text(of: new, colon: ": ", margin: indentation)
    return Splice(blanks, source.lineBreak + line + source.lineBreak)
  }

  /// One level of indentation, copied from the file's first key.
  private var indentation: String {
    root.members?.first.flatMap { source.margin(before: $0.keyRange.lowerBound) } ?? "  "
  }

  /// Formats a member for its own line. Each nested member gets a line too.
  private func text(of member: JSONValue.Member, colon: String, margin: String) -> String {
    let key = JSONValue.quoted(member.key) + colon
    guard case .object(let members) = member.value, !members.isEmpty else {
      return key + member.value.inlineText
    }
    let inner = margin + indentation
    let lineBreak = source.lineBreak
    let lines = members.map { lineBreak + inner + text(of: $0, colon: colon, margin: inner) }
    return key + "{" + lines.joined(separator: ",") + lineBreak + margin + "}"
  }
}

/// A replacement of a range of bytes with new text.
private struct Splice {
  let range: Range<Int>
  let text: String

  init(_ range: Range<Int>, _ text: String = "") {
    self.range = range
    self.text = text
  }

  init(at offset: Int, _ text: String) {
    self.init(offset..<offset, text)
  }
}

extension JSONValue {
  /// The value on one line, with spaces after commas and colons and inside braces.
  fileprivate var inlineText: String {
    switch self {
    case .array(let elements):
      return "[" + elements.map(\.inlineText).joined(separator: ", ") + "]"
    case .object(let members) where !members.isEmpty:
      let entries = members.map { Self.quoted($0.key) + ": " + $0.value.inlineText }
      return "{ " + entries.joined(separator: ", ") + " }"
    default:
      return text(indented: false)
    }
  }
}

/// Finds the white space and comments between the tokens of valid JSON.
extension SourceText {
  /// The line ending that the file uses.
  fileprivate var lineBreak: String {
    guard let first = bytes.firstIndex(where: \.isLineBreak) else { return "\n" }
    return text(in: first..<first + lineBreakLength(at: first))
  }

  /// The indentation before `offset`, or nil if something else is before it on its line.
  fileprivate func margin(before offset: Int) -> String? {
    let start = startOfBlanks(before: offset)
    return start > 0 && bytes[start - 1].isLineBreak ? text(in: start..<offset) : nil
  }

  /// The offset of the next token, if it is a comma.
  fileprivate func comma(after offset: Int) -> Int? {
    var parser = JSONParser(bytes: bytes, dialect: .lenient)
    parser.offset = offset
    try? parser.skipSpace()
    return parser.current == .comma ? parser.offset : nil
  }

  /// The end of any comments that start on this line. They belong to the value before them.
  fileprivate func endOfComments(after offset: Int) -> Int {
    var parser = JSONParser(bytes: bytes, dialect: .lenient)
    var end = offset
    while true {
      parser.offset = endOfBlanks(after: end)
      if parser.current?.isLineBreak == true { return parser.offset }
      guard parser.current == .slash, (try? parser.skipComment()) == true else { return end }
      end = parser.offset
    }
  }

  /// Extends a range over the white space that should be deleted with it. If the range is alone on
  /// its line, the result is the whole line.
  fileprivate func includingSpace(_ range: Range<Int>) -> Range<Int> {
    let start = startOfBlanks(before: range.lowerBound)
    let end = endOfBlanks(after: range.upperBound)
    guard margin(before: range.lowerBound) != nil else { return start..<range.upperBound }
    let lineBreak = lineBreakLength(at: end)
    return lineBreak > 0 ? start..<end + lineBreak : range.lowerBound..<end
  }

  fileprivate func startOfBlanks(before offset: Int) -> Int {
    bytes[..<offset].lastIndex { $0 != .space && $0 != .tab }.map { $0 + 1 } ?? 0
  }

  fileprivate func endOfBlanks(after offset: Int) -> Int {
    bytes[offset...].firstIndex { $0 != .space && $0 != .tab } ?? bytes.count
  }

  private func lineBreakLength(at offset: Int) -> Int {
    if bytes[offset...].starts(with: [.carriageReturn, .lineFeed]) { return 2 }
    return bytes[offset...].first?.isLineBreak == true ? 1 : 0
  }
}
