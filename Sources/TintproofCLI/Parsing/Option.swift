/// A flag or an option, as the parser, the help, the man page and shell completion see it.
package protocol CommandOption: Sendable {
  /// With its two dashes.
  var name: String { get }
  var shortName: String? { get }
  var summary: String { get }
  /// Nil for a flag.
  var valueSyntax: ValueSyntax? { get }
  /// Whether its value may be empty.
  var acceptsEmptyText: Bool { get }
}

extension CommandOption {
  func isSpelled(_ word: String) -> Bool { word == name || word == shortName }
}

/// What a user may write as the value of an option.
package enum ValueSyntax: Sendable {
  /// Any text. The placeholder stands for it in the help.
  case text(placeholder: String, completion: ValueCompletion)
  /// One of a few words, in upper or lower case.
  case choice([String])

  var synopsis: String {
    switch self {
    case .text(let placeholder, _): placeholder
    case .choice(let words): words.joined(separator: "|")
    }
  }
}

/// What a shell offers when the user presses Tab on an operand or on the value of an option.
package enum ValueCompletion: Sendable {
  case nothing, files, folders, themes, tenants, remotes, commands
  /// A closure, so that the list is built only when Tab is pressed.
  case words(@MainActor @Sendable () -> [String])
}

/// An option that takes no value.
struct Flag: CommandOption {
  let name: String
  var shortName: String?
  let summary: String

  var valueSyntax: ValueSyntax? { nil }
  var acceptsEmptyText: Bool { false }
}

/// An option whose text is parsed into a `Value`, which ``Arguments/value(of:)`` returns.
///
/// `ParseError` is `Never` for plain text, and for a choice, which is checked before the command
/// runs. Reading such an option needs no `try`.
struct Option<Value: Sendable, ParseError: Error>: CommandOption {
  let name: String
  let shortName: String?
  let summary: String
  let valueSyntax: ValueSyntax?
  let parse: @Sendable (String) throws(ParseError) -> Value?
  var acceptsEmptyText: Bool = false

  /// This option, for a value that a script takes from a variable that may be empty.
  var acceptingEmptyText: Option {
    var option = self
    option.acceptsEmptyText = true
    return option
  }
}

extension Option {
  /// Creates an option with its own parser.
  init(
    name: String, shortName: String? = nil, placeholder: String, summary: String,
    completion: ValueCompletion = .nothing,
    parse: @escaping @Sendable (String) throws(ParseError) -> Value
  ) {
    self.name = name
    self.shortName = shortName
    self.summary = summary
    valueSyntax = .text(placeholder: placeholder, completion: completion)
    self.parse = { text throws(ParseError) in try parse(text) }
  }
}

extension Option where Value == String, ParseError == Never {
  /// Creates an option that takes any text.
  init(
    name: String, shortName: String? = nil, placeholder: String, summary: String,
    completion: ValueCompletion = .nothing
  ) {
    self.init(
      name: name, shortName: shortName, placeholder: placeholder, summary: summary,
      completion: completion, parse: { $0 })
  }
}

extension Option where Value: CaseIterable & RawRepresentable<String>, ParseError == Never {
  /// Creates an option that takes a case of an enum.
  init(name: String, choices: [Value] = Array(Value.allCases), summary: String) {
    self.init(
      name: name, shortName: nil, summary: summary, valueSyntax: .choice(choices.map(\.rawValue)),
      parse: { Value(rawValue: $0) })
  }
}
