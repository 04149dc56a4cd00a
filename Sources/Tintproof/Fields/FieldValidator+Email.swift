extension FieldValidator {
  /// An address such as `ops@acme.example`, in any script. Its domain needs a dot.
  public static let email: FieldValidator = custom { isAddress($0) ? nil : .notEmail }

  /// The dot-atom form of RFC 5322, within the lengths of RFC 5321.
  private static func isAddress(_ text: String) -> Bool {
    guard text.utf8.count <= 254 else { return false }
    let halves = text.split(separator: "@", omittingEmptySubsequences: false)
    guard halves.count == 2, halves[0].utf8.count <= 64 else { return false }
    let atoms = halves[0].split(separator: ".", omittingEmptySubsequences: false)
    let labels = halves[1].split(separator: ".", omittingEmptySubsequences: false)
    return atoms.allSatisfy { isWord($0, allowing: "!#$%&'*+-/=?^_`{|}~") } && labels.count > 1
      && labels.allSatisfy { isWord($0, allowing: "-") && $0.first != "-" && $0.last != "-" }
  }

  private static func isWord(_ text: Substring, allowing marks: String) -> Bool {
    !text.isEmpty && text.allSatisfy { $0.isLetter || $0.isNumber || marks.contains($0) }
  }
}
