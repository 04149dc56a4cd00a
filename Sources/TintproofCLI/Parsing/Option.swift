/// An argument that is known by its name.
package struct Option: Sendable {
  enum Value: Sendable {
    /// Any text, with its name for the help.
    case text(String)
    /// One of a few words, in any case.
    case choice([String])

    static func keyword<Keyword: CaseIterable & RawRepresentable<String>>(_: Keyword.Type) -> Value
    {
      .choice(Keyword.allCases.map(\.rawValue))
    }

    var synopsis: String {
      switch self {
      case .text(let name): name
      case .choice(let words): words.joined(separator: "|")
      }
    }
  }

  /// With its two dashes.
  package let name: String
  var shortName: String?
  /// Nil for a flag.
  var value: Value?
  let summary: String

  static let help: Option = Option(name: "--help", shortName: "-h", summary: "Show this help.")
  static let version: Option = Option(name: "--version", summary: "Print the version.")

  func isSpelled(_ word: String) -> Bool { word == name || word == shortName }
}
