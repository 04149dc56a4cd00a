import TintproofUI

extension Text {
  /// A line of sample code whose tokens are marked by hand: `k|let| count o|=| n|3|`.
  ///
  /// The letter is the first of the syntax role's name. Unmarked text keeps the body ink.
  init(markedCode line: String) {
    let inks: [Character: Ink] = [
      "k": .syntaxKeyword, "s": .syntaxString, "n": .syntaxNumber, "c": .syntaxComment,
      "f": .syntaxFunction, "t": .syntaxType, "p": .syntaxProperty, "o": .syntaxOperator,
    ]
    var text = Text("")
    var parts = line.split(separator: "|", omittingEmptySubsequences: false)[...]
    while let plain = parts.popFirst() {
      if let token = parts.popFirst(), let ink = plain.last.flatMap({ inks[$0] }) {
        text = text + Text(plain.dropLast()) + Text(token).foreground(ink)
      } else {
        text = text + Text(plain)
      }
    }
    self = text.textStyle(.code).lineLimit(1)
  }
}
