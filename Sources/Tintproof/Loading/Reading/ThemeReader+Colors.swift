import TintproofJSON

extension ThemeReader {
  mutating func readRoles(_ object: JSONNode, of side: Appearance, in table: KeyTable<ColorRole>) {
    let members = members(of: object, path: side.rawValue)
    let roles = matches(among: members, in: table, path: side.rawValue).map {
      Declaration.Assignment(
        role: table.entries[$0.entry].meaning, color: color(members[$0.member].value))
    }
    // Reading the keys has noted the misspelt ones, which yield to a role that is spelt right.
    let misspelt = declaration[side].roles
    declaration[side].roles = misspelt.isEmpty ? roles : roles + misspelt
  }

  mutating func readPalette(_ object: JSONNode) {
    let members = members(of: object, path: "palette")
    for member in problems.distinct(members) where !member.value.isNull {
      declaration.palette.append((member.key.trimmed, color(member.value)))
    }
  }

  mutating func readANSI(_ object: JSONNode) {
    for (side, list) in fields(of: object, in: ThemeKey.appearanceTable, path: "ansi") {
      let colors = list.elements?.map { color($0) }
      if colors?.count == ANSIColors.count {
        declaration[side].ansi = colors
      } else {
        problems.error(
          .invalidValue,
          "ansi.\(side.rawValue) must be a list of \(ANSIColors.count) colours, not "
            + (colors.map { String($0.count) } ?? list.kind), at: list.range,
          help:
            "give black, red, green, yellow, blue, magenta, cyan and white, then their bright forms"
        )
      }
    }
  }

  mutating func readTones(_ list: JSONNode) {
    for (count, element) in (list.elements ?? [list]).enumerated() {
      guard count < Tone.declarationLimit else { return reportTooManyTones(at: element.range) }
      guard let name = text(element, for: "a tone"),
        Spelling.match(name, in: (Tone.builtIn + declaration.tones).map(\.name)) == nil
      else { continue }
      guard declaration.tones.count < Tone.declarationLimit else {
        return reportTooManyTones(at: element.range)
      }
      if !Tone.isValid(name: name) {
        refuse(
          element, for: "a tone", expecting: Tone.nameRule,
          help: #"write one like "staging""#)
      } else if let clash = Tone.role(clashingWith: name, declaring: declaration.tones) {
        problems.error(
          .invalidValue,
          "the tone \(name.quotedForMessage) clashes with the role \(clash)",
          at: element.range, help: "give it another name")
      } else {
        declaration.tones.append(Tone(name))
      }
    }
  }

  private mutating func reportTooManyTones(at range: Range<Int>) {
    problems.error(
      .limit, "there are more tones than the limit of \(Tone.declarationLimit)", at: range)
  }

  private mutating func color(_ value: JSONNode) -> Written<ColorExpression> {
    guard !problems.isFull else { return Written(value: .invalid, range: value.range) }
    guard let text = value.string else {
      let message = "a colour must be text in quotes, not \(shown(value))"
      problems.error(.invalidColor, message, at: value.range, help: ##"write one like "#D9480F""##)
      return Written(value: .invalid, range: value.range)
    }
    if let color = Color(plainHex: text) {
      return Written(value: .literal(CSSColor(opaque: color, alpha: 1)), range: value.range)
    }
    do {
      return Written(value: try ColorExpression(parsing: text), range: value.range)
    } catch {
      reportInvalidColor(text, in: value.range, error)
      return Written(value: .invalid, range: value.range)
    }
  }

  private mutating func reportInvalidColor(
    _ text: String, in range: Range<Int>, _ error: ColorSyntaxError
  ) {
    let palette = declaration.palette
    lazy var entry = palette.first { $0.name == text.trimmed }.map { "{\($0.name)}" }
    // An offset into the text is one into the file only if nothing before it was escaped.
    let isVerbatim = range.count == text.utf8.count + 2 && text.utf8.allSatisfy { $0 < 0x80 }
    let fault = min(range.lowerBound + 1 + error.offset, range.upperBound - 1)
    let message = "\(text.quotedForMessage) is not a colour"
    let reason =
      error.message.hasPrefix(message + "; ")
      ? String(error.message.dropFirst(message.count + 2)) : error.message
    problems.error(
      .invalidColor, message,
      at: isVerbatim && error.offset > 0 ? fault..<range.upperBound - 1 : range,
      help: entry.map { "write \($0.quotedForMessage) to use the palette" } ?? reason,
      suggestion: entry)
  }
}

extension ColorExpression {
  init(parsing text: String) throws(ColorSyntaxError) {
    let bytes = text.trimmed.utf8
    if bytes.first == UInt8(ascii: "{"), bytes.last == UInt8(ascii: "}") {
      self = .alias(String(decoding: bytes.dropFirst().dropLast(), as: UTF8.self).trimmed)
    } else {
      self = .literal(try CSSColor(parsing: text))
    }
  }
}

extension JSONNode {
  var looksLikeColor: Bool { string.flatMap { try? ColorExpression(parsing: $0) } != nil }
}
