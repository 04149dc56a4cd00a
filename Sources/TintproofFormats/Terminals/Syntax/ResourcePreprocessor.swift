import Tintproof

/// The part of the C preprocessor that X resource files use: macros, conditions and includes.
struct ResourcePreprocessor {
  /// A `name: value` line that no `#if` has disabled.
  struct Resource {
    let name: ConfigText
    let written: ConfigText
    /// The value with its macros expanded.
    let value: String
    let source: ImportSource
  }

  private static let expansionLimit: Int = 64
  /// The most colours, macros and open conditions to keep, together.
  private static let entryLimit: Int = 250_000

  private(set) var resources: [Resource] = []
  private(set) var notes: [String] = []
  /// xrdb defines `COLOR` on any colour display.
  private var macros: [String: ConfigText] = ["COLOR": Array("1".utf8)[...]]
  private var includes: IncludedFiles
  private let isWanted: (ConfigText) -> Bool

  init(_ source: ImportSource, keeping isWanted: @escaping (ConfigText) -> Bool) throws(ImportError)
  {
    includes = IncludedFiles(of: source)
    self.isWanted = isWanted
    try read(source)
  }

  private mutating func read(_ source: ImportSource) throws(ImportError) {
    var branches: [(line: ConfigText, isActive: Bool, isSettled: Bool)] = []
    for line in Self.blankingComments(source.utf8)[...].configLines {
      guard resources.count + macros.count + branches.count <= Self.entryLimit else {
        throw .tooMany(
          "colours, macros and conditions", limit: Self.entryLimit,
          at: source.location(ofText: line.indices))
      }
      let isActive = branches.last?.isActive ?? true
      guard line.begins("#") else {
        if isActive { try read(resource: line, in: source) }
        continue
      }
      let (word, rest) = line.dropFirst().withoutSpace.wordAndRest
      switch word.string {
      case "if", "ifdef", "ifndef":
        let holds = isActive && holds(word, rest)
        branches.append((line, holds, holds || !isActive))
      case "elif", "else":
        guard let last = branches.popLast() else { continue }
        let holds = !last.isSettled && (word.equals("else") || holds(word, rest))
        branches.append((last.line, holds, holds || last.isSettled))
      case "endif": _ = branches.popLast()
      case "define" where isActive: macros[rest.wordAndRest.word.string] = rest.wordAndRest.rest
      case "undef" where isActive: macros[rest.string] = nil
      case "include" where isActive:
        if let file = try includes.open(rest.withoutQuotes, in: source, notes: &notes) {
          try read(file)
        }
      default: break
      }
    }
    guard let open = branches.last else { return }
    throw ImportError(
      "this condition has no #endif; the file may be cut short",
      at: source.location(ofText: open.line.indices), code: .syntax)
  }

  private mutating func read(resource line: ConfigText, in source: ImportSource) throws(ImportError)
  {
    guard let (name, rest) = line.halves(around: ":"), isWanted(name) else { return }
    let written = rest.withoutComment
    var budget = Self.expansionLimit
    guard let value = expanding(written, budget: &budget) else {
      throw ImportError(
        "this value takes more than the limit of \(Self.expansionLimit) words to expand",
        help: "check whether a #define refers to itself",
        at: source.location(ofText: written.indices), code: .limit)
    }
    resources.append(Resource(name: name, written: written, value: value, source: source))
  }

  /// Expands macros. It matches whole words only, so that `nord1` does not match in `nord10`.
  private func expanding(_ text: ConfigText, budget: inout Int) -> String? {
    var rest = text
    var result = ""
    while !rest.isEmpty {
      budget -= 1
      guard budget >= 0 else { return nil }
      let word = rest.prefix(max(rest.prefix(256).prefix(while: \.isConfigWord).count, 1))
      rest = rest[word.endIndex...]
      guard let body = macros[word.string] else {
        result += word.string
        continue
      }
      guard let inner = expanding(body, budget: &budget) else { return nil }
      result += inner
    }
    return result
  }

  private mutating func holds(_ directive: ConfigText, _ condition: ConfigText) -> Bool {
    if directive.equals("ifdef") { return macros[condition.string] != nil }
    if directive.equals("ifndef") { return macros[condition.string] == nil }
    let isNegated = condition.begins("!")
    let words = condition.dropFirst(isNegated ? 1 : 0).split(maxSplits: 3) {
      " \t()".utf8.contains($0)
    }
    if words.count == 2, words[0].equals("defined") {
      return (macros[words[1].string] != nil) != isNegated
    }
    var budget = Self.expansionLimit
    let values = words.map { expanding($0, budget: &budget).flatMap { Int($0) } }
    if words.count == 1 { return (values[0] ?? 0 != 0) != isNegated }
    if words.count == 3, words[1].equals("=="), let left = values[0], let right = values[2] {
      return (left == right) != isNegated
    }
    if notes.count < 10 {
      notes.append("the condition \(condition.string.quotedForMessage) was taken to hold")
    }
    return true
  }

  /// Replaces comments and escaped line breaks with spaces, so that all offsets stay the same.
  private static func blankingComments(_ bytes: [UInt8]) -> [UInt8] {
    var result = bytes
    var rest = bytes[...]
    var isLineStart = true
    while let byte = rest.first {
      var end = rest.startIndex
      if isLineStart, byte == UInt8(ascii: "!") {
        end = rest.firstIndex(of: UInt8(ascii: "\n")) ?? rest.endIndex
      } else if byte == UInt8(ascii: "/"), rest.begins("/*") {
        end = rest.dropFirst(2).after("*/")?.startIndex ?? rest.endIndex
      } else if byte == UInt8(ascii: "\\"), rest.begins("\\\n") {
        end += 2
      }
      for index in rest.startIndex..<end { result[index] = UInt8(ascii: " ") }
      isLineStart = byte == UInt8(ascii: "\n") || (isLineStart && byte.isConfigSpace)
      rest = rest[max(end, rest.startIndex + 1)...]
    }
    return result
  }
}
