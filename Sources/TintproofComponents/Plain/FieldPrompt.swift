import Tintproof
import TintproofViews

/// The text that asks for one field in plain mode, and the reading of its answer.
@MainActor
struct FieldPrompt {
  let field: FormField
  let environment: EnvironmentValues

  /// The lines that are printed once, before the first prompt.
  var introduction: [String] {
    var lines = [field.help, field.value.folder].compactMap(\.self)
    lines += choices?.introduction(in: environment) ?? []
    if field.value.kind == .lines { lines.append(environment.localized(.endWithDot)) }
    return lines.isEmpty ? [] : [field.label] + lines
  }

  func errorLine(_ message: String) -> String {
    environment.localized(.errorLine.with("message", message))
  }

  /// What to say to an answer that the field has rejected. In a long list it counts as a search.
  func reply(to answer: String, rejection: Phrase) -> [String] {
    guard let choices, choices.isLong, answer != Self.clear else {
      return [errorLine(environment.localized(rejection))]
    }
    if answer == Self.listAll { return choices.allLines }
    // Of several choices, the one to search for is the first that names no option.
    let parts = answer.split { ",،".contains($0) }.lazy.map { String($0).normalizedAnswer }
    let query = parts.first { choices.index(for: $0) == nil } ?? answer
    let matches = choices.matches(for: query)
    return matches.isEmpty
      ? [errorLine(environment.localized(.noOptionMatches.with("answer", query)))]
      : ChoiceList.shortened(choices.lines(for: matches), in: environment)
  }

  /// Prompts, and returns the answer. An empty one keeps the value.
  func answer(on console: PlainLines) async throws -> String {
    try console.write(prompt)
    let first = try await line(from: console)
    switch field.value.kind {
    case .secret: return first
    case .lines where !["", Self.clear, Self.back].contains(first):
      return try await paragraphs(from: first, on: console)
    default:
      return String(
        first.drop(while: \.isWhitespace).reversed().drop(while: \.isWhitespace).reversed())
    }
  }

  /// The answer that empties a field.
  static let clear: String = "-"
  /// The answer that returns to the question before.
  static let back: String = "<"
  /// The answer that reads out the whole of a long list.
  static let listAll: String = "?"

  private var choices: ChoiceList? {
    if case .choice(let titles) = field.value.kind { ChoiceList(titles: titles) } else { nil }
  }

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

  private func line(from console: PlainLines) async throws -> String {
    guard let line = try await console.read(field.value.kind == .secret) else {
      throw PlainFormError.endOfInput(field: field.label)
    }
    return line
  }

  private func paragraphs(from first: String, on console: PlainLines) async throws -> String {
    var lines: [String] = []
    var next: String = first
    while next.split(whereSeparator: \.isWhitespace) != ["."] {
      guard lines.count < PlainLines.answerLimit else {
        throw PlainFormError.endlessInput(field: field.label)
      }
      lines.append(next)
      next = try await line(from: console)
    }
    return lines.joined(separator: "\n")
  }
}
