import Tintproof
import TintproofViews

/// One field, put into lines of plain text.
@MainActor
struct Question {
  let field: FormField
  let environment: EnvironmentValues

  private static let lineLimit: Int = 10_000

  /// What is said once, before the first prompt.
  var introduction: [String] {
    var lines = field.help.map { [$0] } ?? []
    if case .choice(let titles) = field.value.kind {
      lines += titles.enumerated().map { "  \($0 + 1). \($1)" }
    }
    if field.value.kind == .lines { lines.append(environment.localized(.endWithDot)) }
    return lines.isEmpty ? [""] : ["", field.label] + lines
  }

  /// Prompts, and returns the answer. An empty one keeps the value.
  func answer(on console: PlainConsole) throws -> String {
    try console.write(prompt)
    let first = try line(from: console)
    switch field.value.kind {
    case .secret: return first
    case .lines where !["", Self.clear, Self.back].contains(first):
      return try paragraphs(from: first, on: console)
    default:
      return String(
        first.drop(while: \.isWhitespace).reversed().drop(while: \.isWhitespace).reversed())
    }
  }

  /// The answer that empties a field.
  static let clear: String = "-"
  /// The answer that returns to the question before.
  static let back: String = "<"

  private var prompt: String {
    var notes = field.isRequired ? [environment.localized(.requiredNote)] : []
    if field.value.kind == .flag { notes.append(environment.localized(.yesOrNo)) }
    let note = notes.isEmpty ? "" : " (\(notes.joined(separator: ", ")))"
    return field.label + note + (current.isEmpty ? "" : " [\(current)]") + ": "
  }

  private var current: String {
    let text = field.value.text
    return switch field.value.kind {
    case .flag: environment.localized(text.isEmpty ? .answerNo : .answerYes)
    case .secret: text.isEmpty ? "" : environment.localized(.hiddenValue)
    default: text.split(whereSeparator: \.isNewline).joined(separator: " ")
    }
  }

  private func line(from console: PlainConsole) throws -> String {
    guard let line = try console.read(field.value.kind == .secret) else {
      throw PlainFormError.endOfInput(field: field.label)
    }
    return line
  }

  private func paragraphs(from first: String, on console: PlainConsole) throws -> String {
    var (lines, next): ([String], String) = ([], first)
    while next.split(whereSeparator: \.isWhitespace) != ["."] {
      guard lines.count < Self.lineLimit else {
        throw PlainFormError.endlessInput(field: field.label)
      }
      lines.append(next)
      next = try line(from: console)
    }
    return lines.joined(separator: "\n")
  }
}
