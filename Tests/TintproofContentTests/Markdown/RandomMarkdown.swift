import TestSupport

/// A random document of nested blocks. Its words hold digits, and nothing else that is drawn does.
struct RandomMarkdown {
  private(set) var text: String = ""
  private(set) var words: [String] = []
  private var random: SeededGenerator

  init(seed: UInt64, blocks: Int) {
    random = SeededGenerator(seed: seed)
    text = flow(count: blocks, depth: 0).joined(separator: "\n")
  }

  private mutating func pick(_ range: ClosedRange<Int>) -> Int {
    .random(in: range, using: &random)
  }

  private mutating func word() -> String {
    words.append("\(words.count + 100)" + ["", "", "7777", "語", "88888888888888"][pick(0...4)])
    return words[words.count - 1]
  }

  private mutating func phrase() -> String {
    let marks = [
      ("", ""), ("", ""), ("**", "**"), ("`", "`"), ("~~", "~~"), ("[", "](https://e.org)"),
      ("![", "](a.png)"), ("x<b>", "</b>"),
    ]
    return (0..<pick(1...4)).map { _ in
      let (open, close) = marks[pick(0...marks.count - 1)]
      return open + word() + close
    }.joined(separator: " ")
  }

  private mutating func flow(count: Int, depth: Int) -> [String] {
    Array((0..<count).map { _ in block(depth: depth) }.joined(separator: [""]))
  }

  private mutating func block(depth: Int) -> [String] {
    switch pick(0...(depth < 4 ? 9 : 4)) {
    case 0: return [phrase(), phrase()]
    case 1: return [String(repeating: "#", count: pick(1...6)) + " " + phrase()]
    case 2: return ["```c", "/* \(word())", "\t\(word()) \(word()) */", "```"]
    case 3: return ["<div>", word(), "</div>"]
    case 4:
      let columns = pick(1...4)
      let rows = (0..<pick(1...3)).map { _ in
        "|" + (0..<columns).map { _ in phrase() + "|" }.joined()
      }
      return [rows[0], "|" + String(repeating: "-:|", count: columns)] + rows.dropFirst()
    case 5, 6:
      let title = pick(0...1) == 0 ? ["[!NOTE]"] : []
      return (title + flow(count: pick(1...2), depth: depth + 1)).map { "> " + $0 }
    default:
      return (0..<pick(1...2)).flatMap { _ in
        let first = ["- ", "- [x] "][pick(0...1)] + phrase()
        return [first]
          + flow(count: pick(0...1), depth: depth + 1).map { "  " + $0 }
          .prefixedByBlankLine
      }
    }
  }
}

extension [String] {
  fileprivate var prefixedByBlankLine: [String] { isEmpty ? [] : [""] + self }
}
