import TintproofJSON
import TintproofUnicode

/// Converts a JSON document to a ``Declaration``. It continues after an error, so as to report them
/// all.
///
/// It reads in two steps, because the roles that a file may write depend on the theme it extends.
struct ThemeReader {
  var problems: FindingCollector
  var declaration: Declaration = Declaration()
  /// False once an error hides something that validation depends on, such as the level or the
  /// parent.
  var canBeValidated: Bool = true
  var unknownKeyCount: Int = 0
  private let root: JSONNode?
  private var sections: [(key: ThemeKey, value: JSONNode)] = []

  init(path: String, bytes: [UInt8]) {
    let document = JSONDocument(bytes: bytes)
    problems = FindingCollector(path: path, document: document)
    root = document.root
  }

  /// Reads the keys that identify the theme. Returns whether the rest of the file should be read.
  mutating func readHeader() -> Bool {
    guard let root else { return false }
    declaration.start = root.range.lowerBound..<root.range.lowerBound + 1
    guard let members = root.members else {
      problems.error(
        .invalidValue, "a theme is an object, not \(root.kind)", at: root.range,
        help: ##"for example { "light": { "primary": "#D9480F" } }"##)
      return false
    }
    // A newer format may give the other keys new meanings, so errors about them would mislead.
    if let version = members.first(where: { Spelling.folded($0.key) == "version" })?.value,
      !version.isNull, isNewer(version)
    {
      return false
    }
    sections = fields(of: root, in: ThemeKey.table, path: "")
    for (key, value) in sections { readHeader(key, from: value) }
    return true
  }

  /// Reads the tokens.
  mutating func readBody(inheriting tones: [Tone]) {
    declaration.tones = tones
    for case (.tones, let value) in sections { readTones(value) }
    let roles = KeyTable.roles(declaring: declaration.tones)
    for (key, value) in sections {
      switch key {
      case .palette: readPalette(value)
      case .brand: readBrand(value)
      case .colors(let appearance): readRoles(value, of: appearance, in: roles)
      case .ansi: readANSI(value)
      case .icons: readIcons(value)
      case .scale(let section): readScale(value, as: ScaleTree(section: section))
      case .version, .id, .name, .extends, .level, .appearances, .tones: break
      }
    }
  }

  private mutating func readHeader(_ key: ThemeKey, from value: JSONNode) {
    switch key {
    case .id:
      declaration.id = readID(value)
    case .name:
      declaration.name = text(value, for: "name").flatMap { $0.isEmpty ? nil : $0 }
    case .extends:
      declaration.extends = text(value, for: "extends").map {
        Written(value: $0, range: value.range)
      }
      if declaration.extends == nil { canBeValidated = false }
    case .level:
      let level: ContrastLevel? = keyword(value, for: "level")
      declaration.level = level.map { Written(value: $0, range: value.range) }
      if level == nil { canBeValidated = false }
    case .appearances:
      declaration.appearances = readAppearances(value)
      if declaration.appearances == nil { canBeValidated = false }
    default:
      break
    }
  }

  private mutating func isNewer(_ value: JSONNode) -> Bool {
    guard let version = value.looseNumber, version > Double(ThemeFile.version) else {
      if value.looseNumber != Double(ThemeFile.version) {
        reject(
          value, for: "version", expecting: "the format's version",
          help: "write \(ThemeFile.version)")
      }
      return false
    }
    let newer = shown(value)
    problems.error(
      .version,
      "the file is version \(newer), and this program reads version \(ThemeFile.version)",
      at: value.range, help: "update Tintproof")
    return true
  }

  private mutating func readID(_ value: JSONNode) -> Written<String>? {
    guard let id = text(value, for: "id") else { return nil }
    guard Theme.isValid(id: id) else {
      reject(value, for: "id", expecting: Theme.idRule, help: #"write one like "acme-dark""#)
      return nil
    }
    return Written(value: id, range: value.range)
  }

  private mutating func readAppearances(_ value: JSONNode) -> [Appearance]? {
    let elements = value.elements ?? [value]
    if elements.isEmpty {
      problems.error(
        .invalidValue, "appearances is empty", at: value.range,
        help: #"write ["light"] or ["dark"], or leave it out"#)
    }
    let modes: [Appearance] = elements.compactMap { keyword($0, for: "an appearance") }
    return modes.count == elements.count && !modes.isEmpty ? modes : nil
  }

  private mutating func readRoles(
    _ object: JSONNode, of mode: Appearance, in table: KeyTable<ColorRole>
  ) {
    let members = members(of: object, path: mode.rawValue)
    let entries = table.entries
    var roles: [Declaration.Assignment] = []
    roles.reserveCapacity(members.count)
    for (entry, member) in matches(among: members, in: table, path: mode.rawValue) {
      let role = entries[entry].meaning
      // Fast path: passing a value to `color(_:)` copies it, which costs more than reading it.
      if !problems.isFull, let color = members[member].value.plainHexColor {
        roles.append(Declaration.Assignment(role: role, color: color))
      } else if !members[member].value.isNull {
        roles.append(Declaration.Assignment(role: role, color: color(members[member].value)))
      }
    }
    // Matching the keys has recorded the misspelt roles. They go last, so that a role that is spelt
    // correctly takes priority.
    let misspelt = declaration[mode].roles
    declaration[mode].roles = misspelt.isEmpty ? roles : roles + misspelt
  }

  private mutating func readPalette(_ object: JSONNode) {
    let members = members(of: object, path: "palette")
    for member in problems.distinct(members) where !member.value.isNull {
      declaration.palette.append((member.key.trimmed, color(member.value)))
    }
  }

  private mutating func readANSI(_ object: JSONNode) {
    // A key that starts with "x-" is never an error. What is not a colour here silences nothing.
    if let kept = object.members?.last(where: { $0.key == ANSIColors.keepFaintKey })?.value {
      declaration.keptFaintColors = (kept.elements ?? [kept]).compactMap(\.string)
        .compactMap { try? CSSColor(parsing: $0).opaque }
    }
    for (mode, list) in fields(of: object, in: ThemeKey.appearanceTable, path: "ansi") {
      let colors = list.elements?.map { color($0) }
      if colors?.count == ANSIColors.count {
        declaration[mode].ansi = colors
      } else {
        problems.error(
          .invalidValue,
          "ansi.\(mode.rawValue) must be a list of \(ANSIColors.count) colours, not "
            + (colors.map { String($0.count) } ?? list.kind), at: list.range,
          help:
            "give black, red, green, yellow, blue, magenta, cyan and white, then their bright forms"
        )
      }
    }
  }

  private mutating func readTones(_ list: JSONNode) {
    for (count, element) in (list.elements ?? [list]).enumerated() {
      guard count < Tone.declarationLimit else { return reportTooManyTones(at: element.range) }
      guard let name = text(element, for: "a tone"),
        Spelling.match(name, in: (Tone.builtIn + declaration.tones).map(\.name)) == nil
      else { continue }
      guard declaration.tones.count < Tone.declarationLimit else {
        return reportTooManyTones(at: element.range)
      }
      if !Tone.isValid(name: name) {
        reject(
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

  mutating func color(_ value: JSONNode) -> Written<ColorExpression> {
    guard !problems.isFull else { return Written(value: .invalid, range: value.range) }
    guard let text = value.string else {
      let message = "a colour must be text in quotes, not \(shown(value))"
      problems.error(.invalidColor, message, at: value.range, help: ##"write one like "#D9480F""##)
      return Written(value: .invalid, range: value.range)
    }
    if let color = value.plainHexColor { return color }
    do {
      return Written(value: try ColorExpression(parsing: text), range: value.range)
    } catch {
      reportInvalidColor(text, in: value.range, error)
      return Written(value: .invalid, range: value.range)
    }
  }

  mutating func reportInvalidColor(
    _ text: String, in range: Range<Int>, _ error: ColorSyntaxError,
    as severity: Finding.Severity = .error, ending: String = ""
  ) {
    let palette = declaration.palette
    lazy var entry = palette.first { $0.name == text.trimmed }.map { "{\($0.name)}" }
    // An offset into the text matches the file only if the text has no escapes.
    let isVerbatim = range.count == text.utf8.count + 2 && text.utf8.allSatisfy { $0 < 0x80 }
    let fault = min(range.lowerBound + 1 + error.offset, range.upperBound - 1)
    let message = "\(text.quotedForMessage) is not a colour"
    let reason =
      error.message.hasPrefix(message + "; ")
      ? String(error.message.dropFirst(message.count + 2)) : error.message
    problems.report(
      severity, .invalidColor, message + ending,
      at: isVerbatim && error.offset > 0 ? fault..<range.upperBound - 1 : range,
      help: entry.map { "write \($0.quotedForMessage) to use the palette" } ?? reason,
      suggestion: entry)
  }

  mutating func reject(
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

  private mutating func text(_ value: JSONNode, for subject: String) -> String? {
    if let text = value.string { return text.trimmed }
    reject(value, for: subject, expecting: "text in quotes")
    return nil
  }

  mutating func keyword<Keyword: CaseIterable & RawRepresentable<String>>(
    _ value: JSONNode, for subject: String
  ) -> Keyword? {
    keyword(value, for: subject, among: Keyword.allCases.map(\.rawValue)).flatMap(Keyword.init)
  }

  private mutating func readScale(_ value: JSONNode, as tree: ScaleTree) {
    let wasLenient = problems.isLenient
    problems.isLenient = tree.isAddition
    defer { problems.isLenient = wasLenient }
    switch tree {
    case .group(let path, let table):
      for field in fields(of: value, in: table, path: path) {
        readScale(field.value, as: field.key)
      }
    case .token(let token):
      if let value = tokenValue(value, of: token) { declaration.scales.append((token, value)) }
    }
  }

  private mutating func readIcons(_ object: JSONNode) {
    let members = members(of: object, path: "icons")
    for member in problems.distinct(members, by: Spelling.folded) where !member.value.isNull {
      declaration.icons[member.key] = glyph(
        member.value, for: "the icon \(member.key.quotedForMessage)")
    }
  }

  private mutating func glyph(_ value: JSONNode, for subject: @autoclosure () -> String) -> String?
  {
    if let glyph = value.string?.trimmed, glyph.isOnePrintableCharacter { return glyph }
    reject(
      value, for: subject(), expecting: "one printable character", help: #"write one like "✓""#)
    return nil
  }

  private mutating func mark(_ value: JSONNode, of token: ScaleToken) -> TokenValue? {
    let text = value.string?.trimmed ?? ""
    let isCharacter = text.isOnePrintableCharacter
    if isCharacter, text.first?.measuredWidth == 1 { return .string(text) }
    reject(
      value, for: token.path, expecting: isCharacter ? "one cell wide" : "one printable character",
      help: isCharacter ? Mark.widthHelp : "the default is \"\(token.get(.standard))\"")
    return nil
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
    case .glyph:
      return mark(value, of: token)
    case .boolean:
      if let isOn = value.bool ?? value.string.flatMap({ Bool($0.trimmed.lowercased()) }) {
        return .boolean(isOn)
      }
      reject(value, for: token.path, expecting: "true or false")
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
    reject(
      value, for: subject,
      expecting: "a whole number\(unit) from \(range.lowerBound) to \(range.upperBound)",
      help: nearest.map { "the nearest is \($0)" }, suggestion: nearest)
    return nil
  }

  private mutating func keyword(_ value: JSONNode, for subject: String, among choices: [String])
    -> String?
  {
    if let text = value.string, let choice = Spelling.matchChoice(text.trimmed, in: choices) {
      return choice
    }
    guard !problems.isFull else { return nil }
    let nearest = value.string.flatMap { Spelling.nearest(to: $0, in: choices) }
    let quoted = choices.map(\.quotedForMessage)
    reject(
      value, for: subject,
      expecting: quoted.dropLast().joined(separator: ", ") + " or " + (quoted.last ?? ""),
      help: nearest.map { "did you mean \"\($0)\"?" }, suggestion: nearest)
    return nil
  }
}

extension JSONNode {
  var looksLikeColor: Bool { string.flatMap { try? ColorExpression(parsing: $0) } != nil }
}

extension JSONNode {
  /// The colour of text that is exactly `#rrggbb`.
  @inline(__always) fileprivate var plainHexColor: Written<ColorExpression>? {
    guard case .string(let text) = content, let color = Color(plainHex: text) else { return nil }
    return Written(value: .literal(CSSColor(opaque: color, alpha: 1)), range: range)
  }

  /// A number, even if it is in quotes.
  fileprivate var looseNumber: Double? { number ?? string.flatMap { Double($0.trimmed) } }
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
