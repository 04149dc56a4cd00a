/// The entities of an XML file. One that names another file is never opened.
struct XMLEntities {
  /// Names and colours are short, and these stop entities that multiply each other.
  static let lengthLimit: Int = 256
  private static let expansionLimit: Int = 16
  private static let predefined: [String: Unicode.Scalar] = [
    "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'",
  ]

  private var declared: [ConfigText: ConfigText] = [:]

  /// Records a declaration, if it is of an entity with its value in the file. The first one counts.
  mutating func add(_ declaration: ConfigText) {
    let (keyword, definition) = declaration.wordAndRest
    let (name, value) = definition.wordAndRest
    if keyword.equals("ENTITY"), declared[name] == nil { declared[name] = value.firstQuoted }
  }

  /// The text with its entities expanded, or `nil` if one is unknown, external or past a limit.
  func expanding(_ text: ConfigText) -> String? {
    var result = ""
    var rest = text
    for _ in 0...Self.expansionLimit {
      guard result.utf8.count + rest.count <= Self.lengthLimit else { return nil }
      guard let start = rest.firstIndex(of: UInt8(ascii: "&")) else { return result + rest.string }
      guard let end = rest[start...].firstIndex(of: UInt8(ascii: ";")) else { return nil }
      let name = rest[(start + 1)..<end]
      result += rest[..<start].string
      rest = rest[(end + 1)...]
      if let scalar = Self.scalar(named: name) {
        result.unicodeScalars.append(scalar)
      } else if let value = declared[name], value.count <= Self.lengthLimit {
        rest = ConfigText(Array(value) + rest)
      } else {
        return nil
      }
    }
    return nil
  }

  private static func scalar(named name: ConfigText) -> Unicode.Scalar? {
    guard name.begins("#") else { return predefined[name.string] }
    let isHex = name.begins("#x")
    return UInt32(name.dropFirst(isHex ? 2 : 1).string, radix: isHex ? 16 : 10)
      .flatMap { Unicode.Scalar($0) }
  }
}
