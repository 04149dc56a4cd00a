/// The lines that differ between two texts, each with its number.
struct LineDiff: CustomStringConvertible {
  let description: String

  init(from old: String, to new: String) {
    func lines(_ text: String) -> [Substring] {
      text.split(separator: "\n", omittingEmptySubsequences: false)
    }
    // Sorting by line puts each old row of a screen just above its new one.
    let changes: [(line: Int, order: Int, text: String)] = lines(new).difference(from: lines(old))
      .map {
        switch $0 {
        case .remove(let line, let text, _): (line, 0, "- " + text)
        case .insert(let line, let text, _): (line, 1, "+ " + text)
        }
      }
    description = changes.sorted { ($0.line, $0.order) < ($1.line, $1.order) }.map {
      let number = String($0.line + 1)
      return String(repeating: " ", count: max(4 - number.count, 0)) + number + " " + $0.text
    }.joined(separator: "\n")
  }
}
