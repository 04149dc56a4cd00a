extension JSONEditor {
  /// Adds a member in the manner of the one before it.
  func insertion(of new: JSONValue.Member, into object: JSONNode) -> [Splice] {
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
      return [Splice(at: source.endOfRemarks(after: comma + 1), line + ",")]
    }
    return [Splice(at: end, ","), Splice(at: source.endOfRemarks(after: end), line)]
  }

  func removal(of member: JSONNode.Member, from object: JSONNode) -> [Splice] {
    let (start, end) = (member.keyRange.lowerBound, member.value.range.upperBound)
    guard let comma = source.comma(after: end) else {
      // The last member goes, so the one before it must not be left with a trailing comma.
      let comma = object.members?.dropLast().last.flatMap {
        source.comma(after: $0.value.range.upperBound)
      }
      return (comma.map { [Splice($0..<$0 + 1)] } ?? []) + [Splice(source.padded(start..<end))]
    }
    guard source.endOfBlanks(after: end) < comma else {
      return [Splice(source.padded(start..<comma + 1))]
    }
    return [Splice(start..<end), Splice(comma..<comma + 1)]
  }

  private func insertion(of new: JSONValue.Member, intoEmpty object: JSONNode) -> Splice {
    let (start, close) = (object.range.lowerBound + 1, object.range.upperBound - 1)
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

  /// One level, as the file's first key has it.
  private var indentation: String {
    root.members?.first.flatMap { source.margin(before: $0.keyRange.lowerBound) } ?? "  "
  }

  /// A member on a line of its own, with a line for each member inside it.
  private func text(of member: JSONValue.Member, colon: String, margin: String) -> String {
    let key = JSONValue.quoted(member.key) + colon
    guard case .object(let members) = member.value, !members.isEmpty else {
      return key + member.value.inlineText
    }
    let (inner, lineBreak) = (margin + indentation, source.lineBreak)
    let lines = members.map { lineBreak + inner + text(of: $0, colon: colon, margin: inner) }
    return key + "{" + lines.joined(separator: ",") + lineBreak + margin + "}"
  }
}

extension JSONValue {
  /// One line, spaced as people write it.
  var inlineText: String {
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
