import Tintproof
import TintproofJSON

/// The keys of a scheme, whether it is YAML or JSON and whether its slots are nested or flat.
struct Base16Fields {
  typealias Entry = YAMLScanner.Entry

  /// Those before the fault, in a file that is not well formed.
  let entries: [Entry]
  let isJSON: Bool
  private let source: ImportSource
  private let problem: YAMLScanner.Problem?

  init(_ source: ImportSource) {
    self.source = source
    if let members = source.json?.members {
      let nested = members.filter { ["palette", "colors"].contains($0.key.lowercased()) }
        .flatMap { $0.value.members ?? [] }
      func entry(_ member: JSONNode.Member, isTopLevel: Bool) -> Entry {
        let node = member.value
        // Six digits with no letter among them may have been saved as a number.
        let text =
          node.string ?? node.number.map { _ in source.document.source.text(in: node.range) }
        return Entry(key: member.key, value: text, range: node.range, isTopLevel: isTopLevel)
      }
      entries =
        members.map { entry($0, isTopLevel: true) } + nested.map { entry($0, isTopLevel: false) }
      (isJSON, problem) = (true, nil)
    } else {
      let scanner = YAMLScanner(source.utf8)
      (entries, problem, isJSON) = (scanner.entries, scanner.problem, false)
    }
  }

  /// The text of a top-level key.
  subscript(key: String) -> String? {
    entries.last { $0.isTopLevel && $0.key.lowercased() == key }?.value
  }

  var system: String? { self["system"]?.trimmed.lowercased() }

  /// The colour of every slot that the file gives.
  func slots() throws(ImportError) -> [Int: Color] {
    if let problem {
      throw ImportError(problem.message, at: location(of: problem.range), code: .syntax)
    }
    var slots: [Int: Color] = [:]
    for entry in entries {
      guard let slot = Base16Palette.slot(of: entry.key) else { continue }
      let color = try color(of: entry)
      if let earlier = slots.updateValue(color, forKey: slot), earlier != color {
        throw ImportError(
          "\(entry.key) is written twice, as \(earlier) and \(color)",
          help: "keep one scheme in a file, and each key once", at: location(of: entry.range),
          code: .duplicate)
      }
    }
    return slots
  }

  func location(of range: Range<Int>) -> FileLocation {
    isJSON ? source.location(of: range) : source.location(ofText: range)
  }

  private func color(of entry: Entry) throws(ImportError) -> Color {
    let text = entry.value?.trimmed ?? ""
    let digits = text.hasPrefix("0x") ? String(text.dropFirst(2)) : text
    if let color = try? CSSColor(parsing: digits), color.alpha == 1 { return color.opaque }
    throw ImportError(
      text.isEmpty
        ? "\(entry.key) has no colour"
        : "\(entry.key) is \(text.quotedForMessage), which is not an opaque colour",
      help: "write six hex digits in quotes, like \"#1e1e2e\"", at: location(of: entry.range),
      code: .invalidColor)
  }
}
