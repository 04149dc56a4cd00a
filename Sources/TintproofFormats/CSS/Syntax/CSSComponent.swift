/// A component value: one token, or a function or block with its contents.
struct CSSComponent {
  private static let depthLimit: Int = 24

  let kind: CSSToken.Kind
  /// The name, the contents of a string, or a number's unit.
  let text: String
  var number: Double?
  var children: [CSSComponent] = []
  /// The bytes from its first token to its closing bracket.
  var range: Range<Int>

  /// The text in lower case, since CSS keywords match in any case.
  var keyword: String { text.lowercased() }

  func isKeyword(_ word: String) -> Bool { kind == .identifier && keyword == word }
  func isFunction(_ name: String) -> Bool { kind == .function && keyword == name }

  /// Parses some of `bytes`. The result is nil if it is longer than `limit` or nested too deeply.
  static func list(in bytes: [UInt8], range: Range<Int>, limit: Int = 1 << 16) -> [CSSComponent]? {
    guard range.count <= limit else { return nil }
    var tokens = CSSTokenizer(bytes, in: range)
    var open: [(parent: CSSComponent, closer: CSSToken.Kind, siblings: [CSSComponent])] = []
    var list: [CSSComponent] = []
    while let token = tokens.next() {
      if token.kind == open.last?.closer, var block = open.popLast() {
        block.parent.children = list
        block.parent.range = block.parent.range.lowerBound..<token.range.upperBound
        swap(&list, &block.siblings)
        list.append(block.parent)
        continue
      }
      var component = CSSComponent(
        kind: token.kind, text: tokens.text(of: token), range: token.range)
      if token.kind == .numeric {
        let digits = bytes[token.range.lowerBound..<token.content.lowerBound]
        component.number = Double(String(decoding: digits, as: UTF8.self))
      }
      if let closer = token.closer {
        guard open.count < depthLimit else { return nil }
        open.append((component, closer, list))
        list = []
      } else {
        list.append(component)
      }
    }
    return open.isEmpty ? list : nil
  }
}

extension Collection<CSSComponent> {
  var withoutSpaces: [CSSComponent] { filter { $0.kind != .space } }

  /// The parts between commas, without spaces.
  var arguments: [[CSSComponent]] {
    split(omittingEmptySubsequences: false) { $0.kind == .symbol(",") }.map(\.withoutSpaces)
  }
}
