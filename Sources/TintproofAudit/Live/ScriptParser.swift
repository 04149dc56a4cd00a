import Tintproof
import TintproofJSON
import TintproofViews

/// Reads one line of a script file: a verb, and then its argument.
struct ScriptParser {
  private enum Verb: String, CaseIterable {
    case keys, type, wait, resize, snapshot
    case waitGone = "wait-gone"
    case expectExit = "expect-exit"

    var example: String {
      switch self {
      case .keys: "keys down enter"
      case .type: "type hello"
      case .wait: "wait Ready"
      case .waitGone: "wait-gone Loading"
      case .resize: "resize 100x30"
      case .snapshot: "snapshot start"
      case .expectExit: "expect-exit 0"
      }
    }
  }

  /// A run keeps a screen for each step.
  private static let stepLimit: Int = 1_000
  private static let quotes: [Character: Character] = ["\"": "\"", "'": "'", "“": "”", "‘": "’"]

  private let path: String
  private let number: Int
  private let line: String

  static func steps(in bytes: [UInt8], path: String) throws(ScriptError) -> [Script.Step] {
    let text = String(decoding: SourceText(decoding: bytes).bytes, as: UTF8.self)
    let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    var steps: [Script.Step] = []
    var names: Set<String> = []
    for (index, line) in lines.enumerated() {
      let parser = ScriptParser(path: path, number: index + 1, line: String(line))
      steps += try parser.steps(room: stepLimit - steps.count, snapshotNames: &names)
    }
    guard !steps.isEmpty else {
      throw ScriptError(
        message: "the script has no steps", help: "write one such as \"\(Verb.wait.example)\"",
        location: FileLocation(path: path, line: 1, column: 1))
    }
    return steps
  }

  private func steps(room: Int, snapshotNames: inout Set<String>) throws(ScriptError)
    -> [Script.Step]
  {
    let whole = Self.trimmed(line[...])
    guard !whole.isEmpty, whole.first != "#" else { return [] }
    if let index = whole.firstIndex(where: Self.isUnreadable) {
      throw error(
        "this character is not text", at: whole[index...index],
        help: "save the script as UTF-8, and press special keys with \"keys\"")
    }
    let word = whole.prefix { !$0.isWhitespace }
    let verb = try verb(word)
    let argument = Self.trimmed(whole[word.endIndex...])
    guard !argument.isEmpty else {
      throw error(
        "\"\(verb.rawValue)\" needs a value", at: word, help: "for example, \"\(verb.example)\"")
    }
    let parts = verb == .keys ? argument.split { $0.isWhitespace || $0 == "," } : [argument]
    guard !parts.isEmpty else {
      throw error("there is no key here", at: argument, help: "for a comma, write \"keys comma\"")
    }
    guard parts.count <= room else {
      throw error(
        "the script has more than the limit of 1,000 steps", at: word, help: "split it in two")
    }
    return try parts.map { part throws(ScriptError) in
      let shown = verb == .keys ? part : whole
      return Script.Step(
        action: try action(verb, part, snapshotNames: &snapshotNames), text: String(shown),
        location: location(of: shown))
    }
  }

  private func verb(_ word: Substring) throws(ScriptError) -> Verb {
    if let verb = Verb(rawValue: word.lowercased()) { return verb }
    let verbs = Verb.allCases.map(\.rawValue)
    throw error(
      "unknown step \(String(word).quotedForMessage)", at: word,
      help: Spelling.nearest(to: String(word), in: verbs).map { "did you mean \"\($0)\"?" }
        ?? "choose from \(verbs.joined(separator: ", "))")
  }

  private func action(_ verb: Verb, _ argument: Substring, snapshotNames: inout Set<String>)
    throws(ScriptError) -> Script.Step.Action
  {
    switch verb {
    case .keys: .press(try key(argument))
    case .type: .press(Keystroke(typing: try text(argument)))
    case .wait: .wait(try text(argument))
    case .waitGone: .waitUntilGone(try text(argument))
    case .resize: .resize(try size(argument))
    case .snapshot: .snapshot(name: try name(argument, taken: &snapshotNames))
    case .expectExit: .expectExit(status: try status(argument))
    }
  }

  // MARK: Arguments

  private func key(_ word: Substring) throws(ScriptError) -> Keystroke {
    let key = Keystroke(word)
    guard key.isText else { return key }
    throw error(
      "unknown key \(String(word).quotedForMessage)", at: word,
      help: Keystroke.nearest(to: word).map { "did you mean \($0.quotedForMessage)?" }
        ?? "to type text, use a \"type\" step")
  }

  private func text(_ argument: Substring) throws(ScriptError) -> String {
    guard let closing = argument.first.flatMap({ Self.quotes[$0] }) else {
      // If a comment were read as text, "wait-gone" would pass at once.
      guard let hash = argument.firstRange(of: " # ") ?? argument.firstRange(of: "\t#") else {
        return String(argument)
      }
      throw error(
        "this could be text or a comment", at: argument[hash.lowerBound...].dropFirst(),
        help: "put the text in quotes, or the comment on a line of its own")
    }
    guard argument.count > 1, argument.last == closing else {
      throw error(
        "the line does not end with the closing quote", at: argument,
        help: "end it with \(closing)")
    }
    guard argument.count > 2 else {
      throw error("the text is empty", at: argument, help: "write it between the quotes")
    }
    return String(argument.dropFirst().dropLast())
  }

  private func size(_ argument: Substring) throws(ScriptError) -> Size {
    let limit = Frame.sizeLimit
    let parts = argument.split(omittingEmptySubsequences: false, whereSeparator: "xX×".contains)
      .map { Int(Self.trimmed($0)) ?? 0 }
    guard parts.count == 2, (1...limit.width).contains(parts[0]),
      (1...limit.height).contains(parts[1])
    else {
      throw error(
        "\(String(argument).quotedForMessage) is not a size", at: argument,
        help: "write columns and rows, from 1x1 to \(limit.width)x\(limit.height)")
    }
    return Size(width: parts[0], height: parts[1])
  }

  /// The name becomes a file's, so it must not leave the folder or clash on any file system.
  private func name(_ argument: Substring, taken: inout Set<String>) throws(ScriptError) -> String {
    let name = String(argument)
    guard name.utf8.count <= 100,
      name.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-" || $0 == "_") })
    else {
      throw error(
        "\(name.quotedForMessage) cannot name a snapshot", at: argument,
        help: "use up to 100 ASCII letters, digits, - and _")
    }
    guard taken.insert(name.lowercased()).inserted else {
      throw error(
        "an earlier snapshot is also named \"\(name)\"", at: argument, help: "choose another name")
    }
    return name
  }

  private func status(_ argument: Substring) throws(ScriptError) -> Int32 {
    guard let status = UInt8(argument) else {
      throw error(
        "\(String(argument).quotedForMessage) is not an exit status", at: argument,
        help: "write a number from 0 to 255")
    }
    return Int32(status)
  }

  // MARK: Places

  private func error(_ message: String, at part: Substring, help: String) -> ScriptError {
    ScriptError(message: message, help: help, location: location(of: part))
  }

  private func location(of part: Substring) -> FileLocation {
    FileLocation(
      path: path, line: number, column: line.unicodeScalars[..<part.startIndex].count + 1,
      length: part.unicodeScalars.count, sourceLine: line)
  }

  private static func trimmed(_ text: Substring) -> Substring {
    let rest = text.drop(while: \.isWhitespace)
    return rest.lastIndex { !$0.isWhitespace }.map { rest[...$0] } ?? rest
  }

  private static func isUnreadable(_ character: Character) -> Bool {
    character.unicodeScalars.contains {
      $0 == "\u{fffd}" || ($0 != "\t" && $0.properties.generalCategory == .control)
    }
  }
}
