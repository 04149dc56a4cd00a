import TintproofJSON

extension ThemeReader {
  mutating func refuse(
    _ value: JSONNode, for subject: String, expecting: String, help: String? = nil,
    suggestion: String? = nil
  ) {
    let message = "\(subject) must be \(expecting), not \(shown(value))"
    problems.error(.invalidValue, message, at: value.range, help: help, suggestion: suggestion)
  }

  /// A value as a message shows it.
  func shown(_ value: JSONNode) -> String {
    if let text = value.string { return text.quotedForMessage }
    return value.number != nil && value.range.count < 20
      ? problems.file.source.text(in: value.range) : value.kind
  }

  mutating func text(_ value: JSONNode, for subject: String) -> String? {
    if let text = value.string { return text.trimmed }
    refuse(value, for: subject, expecting: "text in quotes")
    return nil
  }

  mutating func keyword<Keyword: CaseIterable & RawRepresentable<String>>(
    _ value: JSONNode, for subject: String
  ) -> Keyword? {
    keyword(value, for: subject, among: Keyword.allCases.map(\.rawValue)).flatMap(Keyword.init)
  }

  mutating func readScale(_ value: JSONNode, as tree: ScaleTree) {
    switch tree {
    case .group(let path, let table):
      for field in fields(of: value, in: table, path: path) {
        readScale(field.value, as: field.key)
      }
    case .token(let token):
      if let value = tokenValue(value, of: token) { declaration.scales.append((token, value)) }
    }
  }

  mutating func readIcons(_ object: JSONNode) {
    let members = members(of: object, path: "icons")
    for member in problems.distinct(members, by: Spelling.folded) where !member.value.isNull {
      if let glyph = member.value.string?.trimmed, glyph.isOnePrintableCharacter {
        declaration.icons[member.key] = glyph
      } else {
        refuse(
          member.value, for: "the icon \(member.key.quotedForMessage)",
          expecting: "one printable character", help: #"write one like "✓""#)
      }
    }
  }

  private mutating func tokenValue(_ value: JSONNode, of token: ScaleToken) -> TokenValue? {
    switch token.kind {
    case .integer(let range):
      return integer(value.looseNumber, from: value, for: token.path, in: range)
    case .milliseconds(let range):
      let withUnit = value.string?.trimmed.lowercased()
      let number = withUnit.flatMap {
        $0.hasSuffix("ms") ? Double(String($0.dropLast(2)).trimmed) : nil
      }
      return integer(
        number ?? value.looseNumber, from: value, for: token.path, in: range,
        unit: " of milliseconds")
    case .keyword(let choices):
      return keyword(value, for: token.path, among: choices).map(TokenValue.string)
    case .boolean:
      if let isOn = value.bool ?? value.string.flatMap({ Bool($0.trimmed.lowercased()) }) {
        return .boolean(isOn)
      }
      refuse(value, for: token.path, expecting: "true or false")
      return nil
    }
  }

  private mutating func integer(
    _ number: Double?, from value: JSONNode, for subject: String, in range: ClosedRange<Int>,
    unit: String = ""
  ) -> TokenValue? {
    if let whole = number.flatMap(Int.init(exactly:)), range.contains(whole) {
      return .integer(whole)
    }
    let bounds = Double(range.lowerBound)...Double(range.upperBound)
    let nearest = number.flatMap { $0.isNaN ? nil : Int($0.rounded().clamped(to: bounds)) }.map {
      String($0)
    }
    refuse(
      value, for: subject,
      expecting: "a whole number\(unit) from \(range.lowerBound) to \(range.upperBound)",
      help: nearest.map { "the nearest is \($0)" }, suggestion: nearest)
    return nil
  }

  private mutating func keyword(_ value: JSONNode, for subject: String, among choices: [String])
    -> String?
  {
    if let text = value.string, let choice = Spelling.match(text.trimmed, in: choices) {
      return choice
    }
    guard !problems.isFull else { return nil }
    let nearest = value.string.flatMap { Spelling.nearest(to: $0, in: choices) }
    let quoted = choices.map(\.quotedForMessage)
    refuse(
      value, for: subject,
      expecting: quoted.dropLast().joined(separator: ", ") + " or " + (quoted.last ?? ""),
      help: nearest.map { "did you mean \"\($0)\"?" }, suggestion: nearest)
    return nil
  }
}

extension JSONNode {
  /// A number, even if it is in quotes.
  var looseNumber: Double? { number ?? string.flatMap { Double($0.trimmed) } }
}

extension String {
  var isOnePrintableCharacter: Bool {
    guard count == 1, withVisibleControls == self else { return false }
    switch unicodeScalars.first?.properties.generalCategory {
    case .format, .nonspacingMark, .spacingMark, .enclosingMark: return false
    default: return true
    }
  }
}
