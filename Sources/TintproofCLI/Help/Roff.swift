/// Pieces of a page in the man(7) language. Each takes plain text, and escapes it.
enum Roff {
  static func section(_ title: String, _ body: [String]) -> [String] {
    [".SH \(title)"] + body
  }

  /// Source lines are kept short, for those who read the file.
  static func paragraph(_ text: String) -> [String] {
    text.wrapped(to: 72).map { ($0.hasPrefix(".") ? #"\&"# : "") + escaped($0) }
  }

  /// A term, which is already roff, with its meaning indented below it.
  static func entry(_ term: String, _ meaning: String) -> [String] {
    [".TP", term] + paragraph(meaning)
  }

  static func bold(_ text: String) -> String { #"\fB\#(escaped(text))\fR"# }

  static func italic(_ text: String) -> String { #"\fI\#(escaped(text))\fR"# }

  /// Dashes and quotes would be set as typography, which could not be pasted into a shell.
  static func escaped(_ text: String) -> String {
    text.unicodeScalars.map { scalar in
      switch scalar {
      case "\\": return #"\e"#
      case "-": return #"\-"#
      case "'": return #"\(aq"#
      case "~": return #"\(ti"#
      case _ where scalar.isASCII: return String(scalar)
      default:
        let digits = String(scalar.value, radix: 16, uppercase: true)
        return #"\[u\#(String(repeating: "0", count: max(0, 4 - digits.count)))\#(digits)]"#
      }
    }.joined()
  }
}
