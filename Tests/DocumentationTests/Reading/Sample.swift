/// A fenced block of a page.
struct Sample {
  let language: String
  /// The line of the page on which the code starts, from 1.
  let line: Int
  var lines: [String] = []

  var code: String { lines.map { $0 + "\n" }.joined() }

  /// The fenced blocks of some Markdown, without the indent that a list gives them.
  static func all(in markdown: [String]) -> [Sample] {
    var samples: [Sample] = []
    var indent: Int?
    for (index, line) in markdown.enumerated() {
      let text = line.drop { $0 == " " }
      switch (text.hasPrefix("```"), indent) {
      case (true, nil):
        samples.append(Sample(language: String(text.dropFirst(3)), line: index + 2))
        indent = line.count - text.count
      case (true, _): indent = nil
      case (false, let indent?):
        samples[samples.count - 1].lines.append(String(line.dropFirst(indent)))
      case (false, nil): break
      }
    }
    return samples
  }
}
