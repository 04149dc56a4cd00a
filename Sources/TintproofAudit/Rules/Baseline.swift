import Tintproof
import TintproofJSON
import TintproofSystem

/// Failing pairs that the user accepts, read from an earlier JSON report or from one pair per line.
package struct Baseline: Sendable {
  private static let help: String =
    "give a report from --format json, or lines such as \"#737373 on #1e1e1e\""

  private var pairs: Set<DrawnPair> = []
  /// Pairs that a report found only in symbols. They are not accepted for words.
  private var symbolPairs: Set<DrawnPair> = []
  /// The subjects of a report's warnings about what could not be checked.
  private var gaps: Set<String> = []

  package init() {}

  package init(contentsOfFile path: String) throws(AuditError) {
    let bytes: [UInt8]
    do {
      bytes = SourceText(decoding: try File.read(path, limit: Capture.sizeLimit)).bytes
    } catch {
      throw AuditError("cannot read the baseline \(error)")
    }
    let text = String(decoding: bytes, as: UTF8.self)
    guard Self.isJSON(text) else {
      try addLines(of: text, path: path)
      return
    }
    let document = JSONDocument(bytes: bytes)
    guard document.problems.isEmpty, let root = document.root, add(root) else {
      let reason = document.problems.first?.message ?? "it is not a list of pairs of colours"
      throw AuditError("cannot use the baseline \(path): \(reason)", help: Self.help)
    }
  }

  var count: Int { pairs.count + symbolPairs.count }

  /// Every pair, in a stable order.
  var entries: [DrawnPair] {
    pairs.union(symbolPairs).sorted {
      ($0.foreground.rgb, $0.background.rgb) < ($1.foreground.rgb, $1.background.rgb)
    }
  }

  func lists(_ pair: DrawnPair, kind: GlyphKind) -> Bool {
    pairs.contains(pair) || (kind != .text && symbolPairs.contains(pair))
  }

  /// An error is never accepted, because then a crash in the first run would hide every later one.
  func accepts(_ gap: AuditGap) -> Bool {
    gap.severity == .warning && gaps.contains(AuditGap.subject(of: gap.message))
  }

  /// Skips leading comments, which both formats may have.
  private static func isJSON(_ text: String) -> Bool {
    var rest = text.drop(while: \.isWhitespace)
    while rest.hasPrefix("//") { rest = rest.drop { !$0.isNewline }.drop(while: \.isWhitespace) }
    return ["{", "[", "/*"].contains(where: rest.hasPrefix)
  }

  private mutating func addLines(of text: String, path: String) throws(AuditError) {
    let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    var isBackgroundFirst = false
    for (index, line) in lines.enumerated() {
      let words = line.drop(while: \.isWhitespace)
      guard !Self.isBlankOrComment(words) else { continue }
      if let pair = Self.pair(in: words) {
        let swapped = DrawnPair(foreground: pair.background, background: pair.foreground)
        pairs.insert(isBackgroundFirst ? swapped : pair)
      } else if case let heading = words.lowercased(),
        let column = heading.firstRange(of: "foreground")
      {
        isBackgroundFirst = heading[..<column.lowerBound].contains("background")
      } else {
        throw AuditError(
          "\(path):\(index + 1): this line is not a pair of colours", help: Self.help)
      }
    }
  }

  /// A spreadsheet saves a blank row as its separators.
  private static func isBlankOrComment(_ line: Substring) -> Bool {
    line.allSatisfy { $0.isWhitespace || $0 == "," || $0 == ";" } || line == "#"
      || line.hasPrefix("# ") || line.hasPrefix("//")
  }

  /// Returns whether all of `node` was understood.
  private mutating func add(_ node: JSONNode) -> Bool {
    if let list = node["files"] ?? node["findings"] ?? node["pairs"] { return add(list) }
    if let code = node["code"]?.string, code != Finding.Code.contrast.rawValue,
      let message = node["message"]?.string
    {
      if node["severity"]?.string == "warning" { gaps.insert(AuditGap.subject(of: message)) }
      return true
    }
    let parts = node.elements ?? [node["foreground"], node["background"], node].compactMap { $0 }
    let texts = parts.compactMap(\.string)
    guard texts.count == 1 || texts.first?.contains(" ") == false,
      node.elements == nil || texts.count == 2,
      let pair = Self.pair(in: texts.joined(separator: " ")[...])
    else { return node.elements?.allSatisfy { add($0) } ?? false }
    if node["kind"]?.string == "symbol" { symbolPairs.insert(pair) } else { pairs.insert(pair) }
    return true
  }

  private static func pair(in line: Substring) -> DrawnPair? {
    let colors = line.split { $0.isWhitespace || ",;/\"'".contains($0) }.compactMap { word in
      word.hasPrefix("#") || (word.count == 6 && word.allSatisfy(\.isHexDigit))
        ? try? Color(css: String(word)) : nil
    }
    return colors.count < 2 ? nil : DrawnPair(foreground: colors[0], background: colors[1])
  }
}
