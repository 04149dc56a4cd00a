/// One item of a command line, before it is matched to a command.
enum Word {
  case option(String, value: String?)
  case operand(String)
  /// An operand after `--`, which is never a command's name.
  case literal(String)

  /// Splits a command line. `options` tells which names take the next item as their value.
  static func words(in line: [String], options: [Option]) -> [Word] {
    var rest = line[...]
    var words: [Word] = []
    while let item = rest.popFirst() {
      if item == "--" { return words + rest.map(Word.literal) }
      guard isOption(item) else {
        words.append(.operand(item))
        continue
      }
      let parts = item.unicodeScalars.split(
        separator: "=", maxSplits: 1, omittingEmptySubsequences: false
      ).map(String.init)
      var value = parts.dropFirst().first
      if value == nil, options.contains(where: { $0.isSpelled(item) && $0.value != nil }),
        rest.first?.hasPrefix("--") == false
      {
        value = rest.popFirst()
      }
      words.append(.option(parts[0], value: value))
    }
    return words
  }

  /// A lone dash is an operand: it stands for standard input.
  private static func isOption(_ item: String) -> Bool { item.hasPrefix("-") && item != "-" }

  var isOption: Bool {
    if case .option = self { true } else { false }
  }
}
