import TintproofJSON

extension String {
  /// This text as a JSON string with no slash in it, so that it cannot open or close a `/* */`
  /// comment, end a `<style>` element or form a C trigraph for a backslash.
  var quotedForBlockComment: String {
    JSONValue.quoted(self).unicodeScalars.map { $0 == "/" ? #"\u002f"# : String($0) }.joined()
  }

  /// Joins the lines, with a line break after each.
  init(lines: [String]) {
    self = lines.map { $0 + "\n" }.joined()
  }
}

// These work on scalars, because a combining mark after a quote makes one `Character` with it.
extension String {
  /// This text for an XML element or attribute.
  var escapedForXML: String {
    unicodeScalars.map { scalar in
      switch scalar {
      case "<", ">", "&", "\"", "'": "&#\(scalar.value);"
      case "\u{fffe}", "\u{ffff}": "\u{fffd}"
      default: String(scalar)
      }
    }.joined()
  }

  /// This text with only letters, digits and a few harmless signs, so that it can neither end a
  /// comment in any language nor be read as a directive, such as Vim's modelines.
  var safeInComment: String {
    let words = unicodeScalars.split { scalar in
      !scalar.properties.isAlphabetic && !scalar.properties.isGraphemeExtend
        && scalar.properties.numericType == nil && !"-_.,()+&".unicodeScalars.contains(scalar)
    }
    let text = words.map(String.init).joined(separator: " ")
    // Two hyphens end an XML comment.
    return text.unicodeScalars.split(separator: "-").map(String.init).joined(separator: "-")
  }

  /// The ASCII words of a name, in lower case: `onPrimary` and `on-primary` both have two.
  var identifierWords: [String] {
    let spaced = unicodeScalars.map { scalar -> String in
      switch scalar {
      case "a"..."z", "A"..."Z", "0"..."9": String(scalar)
      default: " "
      }
    }
    let broken = zip([" "] + spaced, spaced).map { previous, letter in
      previous.allSatisfy(\.isUppercase) || !letter.allSatisfy(\.isUppercase)
        ? letter : " " + letter
    }
    return broken.joined().lowercased().split(separator: " ").map(String.init)
  }

  /// Converts `on-primary` to `OnPrimary`.
  var pascalCased: String {
    identifierWords.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
  }

  /// This text between two of `quote`, with each scalar that `escapes` has replaced.
  func enclosed(in quote: String, escapes: [Unicode.Scalar: String]) -> String {
    quote + unicodeScalars.map { escapes[$0] ?? String($0) }.joined() + quote
  }
}
