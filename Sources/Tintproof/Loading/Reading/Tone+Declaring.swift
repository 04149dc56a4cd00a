extension Tone {
  /// How many tones a theme file can declare.
  package static let declarationLimit: Int = 64
  static let nameRule: String = "a short name of letters and digits"

  /// Whether a theme file can declare a tone of this name.
  package static func isValid(name: String) -> Bool {
    name.count <= 40 && name.first?.isLetter == true && !name.lowercased().hasPrefix("x-")
      && name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-" || $0 == "_") }
  }

  /// The role that a file could not tell from one of a new tone's, once it has declared `tones`.
  static func role(clashingWith name: String, declaring tones: [Tone]) -> ColorRole? {
    let taken = KeyTable.roles(declaring: tones)
    return [name, "on" + name, name + "Text"].compactMap(taken.index(of:)).first
      .map { taken.entries[$0].meaning }
  }
}
