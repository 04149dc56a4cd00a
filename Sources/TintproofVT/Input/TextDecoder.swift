import TintproofViews

/// Gathers typed UTF-8 into whole characters. Bytes that are not UTF-8 are dropped.
struct TextDecoder: Sendable {
  /// In bytes. The longest emoji sequence has 35.
  private static let characterLimit: Int = 128

  /// What is held with the next character.
  var modifiers: Key.Modifiers = []
  /// The character so far, which the next scalar may extend.
  private var character: String = ""
  private var partialScalar: [UInt8] = []

  var isInsideScalar: Bool { !partialScalar.isEmpty }
  var isEmpty: Bool { character.isEmpty && !isInsideScalar }
  var holdsOnlyASCII: Bool { character.utf8.count == 1 && !isInsideScalar }

  /// Takes a byte that is not an ASCII control, and returns the character that it shows to be over.
  mutating func append(_ byte: UInt8) -> Key? {
    if !UTF8.isContinuation(byte) { partialScalar.removeAll(keepingCapacity: true) }
    partialScalar.append(byte)
    guard partialScalar.count >= (~partialScalar[0]).leadingZeroBitCount else { return nil }
    defer { partialScalar.removeAll(keepingCapacity: true) }
    guard let scalar = String(validating: partialScalar, as: UTF8.self),
      !("\u{80}"..."\u{9f}").contains(scalar.unicodeScalars[scalar.startIndex])
    else { return nil }
    let extends = character.utf8.count < Self.characterLimit && (character + scalar).count == 1
    let finished = extends ? nil : takeCharacter()
    character += scalar
    return finished
  }

  /// Returns the last character, and drops any half of a scalar.
  mutating func finish() -> Key? {
    partialScalar.removeAll(keepingCapacity: true)
    defer { modifiers = [] }
    return takeCharacter()
  }

  private mutating func takeCharacter() -> Key? {
    guard let typed = character.first else { return nil }
    defer { (character, modifiers) = ("", []) }
    return Key(.character(typed), modifiers: modifiers)
  }
}
