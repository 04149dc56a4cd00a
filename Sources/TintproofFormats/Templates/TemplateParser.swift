import Tintproof

/// One part of a template. Its slices keep their places in the file, for error messages.
enum TemplateNode: Sendable {
  case text(ConfigText)
  case value(TemplateExpression)
  case definition(name: String, TemplateExpression)
  case loop(name: String, TemplateExpression, body: [TemplateNode])
  case condition(TemplateExpression, then: [TemplateNode], otherwise: [TemplateNode])
}

/// Values, and the filters that they pass through: `text | on surface | hex`.
struct TemplateExpression: Sendable {
  struct Call: Sendable {
    let name: ConfigText
    let filter: TemplateFilter
    let arguments: [ConfigText]
  }

  /// Never empty. Several make a list.
  let operands: [ConfigText]
  let calls: [Call]
}

/// Splits a template into text and tags, and nests its blocks.
struct TemplateParser {
  /// The words of a tag. There is at least one.
  private typealias Tag = [ConfigText]

  private static let keywords: Set<String> = ["let", "for", "if", "else", "end"]
  /// Text that is copied from a web page often has no-break spaces.
  private static let spaces: [String] = [" ", "\t", "\u{a0}"]
  private static let depthLimit: Int = 16

  private let source: TemplateSource
  private var rest: ConfigText

  static func nodes(of source: TemplateSource) throws(TemplateError) -> [TemplateNode] {
    // An empty input is most often a command that failed, and its output would replace a good file.
    guard !source.utf8.isEmpty else { throw source.error("the template is empty", at: []) }
    if let zero = source.utf8.firstIndex(of: 0) {
      throw source.error("this is a binary file, not a template", at: source.utf8[zero...zero])
    }
    var parser = TemplateParser(source: source, rest: source.utf8[...])
    let (nodes, closer) = try parser.block(depth: 0)
    guard let closer else { return nodes }
    throw source.error(
      "no block is open for this \"\(closer.string)\"", help: "remove it", at: closer)
  }

  // MARK: Blocks

  /// Parses up to an `else`, an `end` or the end of the file.
  private mutating func block(depth: Int) throws(TemplateError) -> (
    nodes: [TemplateNode], closer: ConfigText?
  ) {
    var nodes: [TemplateNode] = []
    while !rest.isEmpty {
      let (text, tag) = try takeTextAndTag()
      nodes.append(.text(text))
      guard let tag else { continue }
      if tag[0].equals("else") || tag[0].equals("end") {
        guard tag.count == 1 else {
          throw source.error(
            "\"\(tag[0].string)\" takes nothing after it",
            help: "write {{ \(tag[0].string) }}, and put the rest in a tag of its own", at: tag[1])
        }
        return (nodes, tag[0])
      }
      nodes.append(try node(for: tag, depth: depth))
    }
    return (nodes, nil)
  }

  private mutating func node(for tag: Tag, depth: Int) throws(TemplateError) -> TemplateNode {
    guard depth < Self.depthLimit else {
      throw source.error(
        "blocks are nested deeper than the limit of \(Self.depthLimit)", at: tag[0], code: .limit)
    }
    switch tag[0].string {
    case "let":
      let name = try variable(of: tag, before: "=", as: "let line = background | mix text 0.05")
      return .definition(name: name, try expression(tag[3...], after: tag[2]))
    case "for":
      let name = try variable(of: tag, before: "in", as: "for role in roles")
      let items = try expression(tag[3...], after: tag[2])
      return .loop(name: name, items, body: try body(of: tag, depth: depth))
    case "if":
      let test = try expression(tag[1...], after: tag[0])
      let (then, closer) = try block(depth: depth + 1)
      let otherwise = closer?.equals("end") == true ? [] : try body(of: tag, depth: depth)
      return .condition(test, then: then, otherwise: otherwise)
    case "endfor", "endif":
      throw source.error(
        "there is no tag \"\(tag[0].string)\"", help: "write {{ end }}", at: tag[0])
    default:
      return .value(try expression(tag[...], after: tag[0]))
    }
  }

  /// Parses the nodes up to the `end` of `tag`.
  private mutating func body(of tag: Tag, depth: Int) throws(TemplateError) -> [TemplateNode] {
    let (nodes, closer) = try block(depth: depth + 1)
    guard let closer else {
      throw source.error(
        "this \"\(tag[0].string)\" is never closed", help: "add {{ end }}", at: tag[0])
    }
    guard closer.equals("end") else {
      throw source.error(
        "this \"else\" has no \"if\" of its own", help: "remove it, or add {{ end }} before it",
        at: closer)
    }
    return nodes
  }

  private func variable(of tag: Tag, before separator: String, as example: String)
    throws(TemplateError) -> String
  {
    guard tag.count > 2, tag[1].allSatisfy(\.isConfigWord), tag[1].templateNumber == nil,
      !Self.keywords.contains(tag[1].string), tag[2].equals(separator)
    else {
      throw source.error(
        "\"\(tag[0].string)\" needs a name, then \"\(separator)\" and a value",
        help: "write it as {{ \(example) }}", at: tag[0])
    }
    return tag[1].string
  }

  private func expression(_ words: ArraySlice<ConfigText>, after previous: ConfigText)
    throws(TemplateError) -> TemplateExpression
  {
    let parts = words.split(omittingEmptySubsequences: false) { $0.equals("|") }
    guard !parts[0].isEmpty else { throw source.error("a value is missing here", at: previous) }
    let calls = try parts.dropFirst().map { part throws(TemplateError) in
      guard let name = part.first else {
        throw source.error("a filter is missing after \"|\"", at: words[part.startIndex - 1])
      }
      guard let filter = TemplateFilter.all[name.string] else {
        let known = TemplateFilter.all.keys.sorted()
        throw source.unknown(
          "filter", name, among: known, otherwise: "choose from \(known.joined(separator: ", "))")
      }
      return TemplateExpression.Call(name: name, filter: filter, arguments: Array(part.dropFirst()))
    }
    return TemplateExpression(operands: Array(parts[0]), calls: calls)
  }

  // MARK: Tags

  /// Takes the text up to the next tag, and that tag. A comment gives no tag.
  private mutating func takeTextAndTag() throws(TemplateError) -> (text: ConfigText, tag: Tag?) {
    let start = rest
    guard var inside = rest.after("{{") else {
      rest = rest[rest.endIndex...]
      return (start, nil)
    }
    // In `{{{ text }}}`, the first brace is the file's own.
    inside = inside.drop { $0 == UInt8(ascii: "{") }
    let opening = start[(inside.startIndex - 2)..<inside.startIndex]
    let text = start[..<opening.startIndex]
    rest = inside
    let tag = isAtComment ? try skipComment(from: opening) : try takeWords(from: opening)
    let printsValue = tag.map { !Self.keywords.contains($0[0].string) } ?? false
    return (printsValue ? text : removingLineOfTag(after: text), tag)
  }

  /// A tag that prints nothing takes its line with it, if it is alone there.
  private mutating func removingLineOfTag(after text: ConfigText) -> ConfigText {
    let lineFeed = UInt8(ascii: "\n")
    let isBlank: (UInt8) -> Bool = { $0.isConfigSpace && $0 != lineFeed }
    let lineStart = text.lastIndex { !isBlank($0) }.map { $0 + 1 } ?? text.startIndex
    let following = rest.drop(while: isBlank)
    guard lineStart == 0 || source.utf8[lineStart - 1] == lineFeed,
      following.isEmpty || following.first == lineFeed
    else { return text }
    rest = following.dropFirst()
    return text[..<lineStart]
  }

  /// Whether the tag starts with a `#` that is not part of a colour such as `#1d1f21`.
  private var isAtComment: Bool {
    let start = rest.drop { $0 == UInt8(ascii: " ") }
    guard start.begins("#") else { return false }
    let word = start.dropFirst().prefix(while: \.isConfigWord)
    let isColor = word.count == 6 && Int(word.string, radix: 16) != nil
    return word.isEmpty || (rest.begins("#") && !isColor)
  }

  private mutating func skipComment(from opening: ConfigText) throws(TemplateError) -> Tag? {
    // Without the second test, a comment that is not closed would hide the next tag.
    guard let following = rest.after("}}"), rest[..<following.startIndex].after("{{") == nil
    else { throw unclosed(opening) }
    rest = following
    return nil
  }

  private mutating func takeWords(from opening: ConfigText) throws(TemplateError) -> Tag {
    var words: Tag = []
    while true {
      while let space = Self.spaces.first(where: { rest.starts(with: $0.utf8) }) {
        rest = rest.dropFirst(space.utf8.count)
      }
      if rest.begins("}}") { break }
      guard let word = nextWord else { throw unclosed(opening) }
      words.append(word)
      rest = rest[word.endIndex...]
    }
    rest = rest.dropFirst(2)
    guard !words.isEmpty else {
      throw source.error("this tag is empty", help: "name a role, as in {{ text }}", at: opening)
    }
    return words
  }

  /// Quoted text, `|`, `=` or a bare word. It is nil if the line ends first.
  private var nextWord: ConfigText? {
    if rest.begins("|") || rest.begins("=") { return rest.prefix(1) }
    if rest.begins("\"") {
      let end = rest.dropFirst().firstIndex { "\"\n".utf8.contains($0) }
      return end.flatMap { rest[$0] == UInt8(ascii: "\"") ? rest[...$0] : nil }
    }
    let end = rest.indices.first {
      rest[$0].isConfigSpace || "|=\"}".utf8.contains(rest[$0])
        || rest[$0...].starts(with: "\u{a0}".utf8)
    }
    let word = rest[..<(end ?? rest.endIndex)]
    return word.isEmpty ? nil : word
  }

  private func unclosed(_ opening: ConfigText) -> TemplateError {
    source.error(
      "this tag is not closed", help: #"end it with }}, or write {{ "{{" }} for two braces"#,
      at: opening)
  }
}

extension ConfigText {
  /// The value of a decimal such as `0.05`. `Double` alone would also read the name `inf`.
  var templateNumber: Double? {
    allSatisfy("0123456789.-".utf8.contains) ? Double(string) : nil
  }
}
