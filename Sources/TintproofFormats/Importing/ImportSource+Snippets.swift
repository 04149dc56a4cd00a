/// Schemes are often shared as a piece of JSON to paste into a settings file: under a `#` comment,
/// with a comma after it, or without the braces around it.
extension ImportSource {
  /// Whether the file starts as a JSON object, a list of objects, or a member of a settings file.
  var looksLikeJSON: Bool {
    body.begins("{") || isSettingsMember
      || (body.begins("[") && body.dropFirst().withoutLeadingComments.begins("{"))
  }

  /// The bytes to parse as JSON. A snippet is completed, and keeps its line numbers.
  var jsonBytes: [UInt8] {
    guard looksLikeJSON else { return bytes }
    let heading = utf8[..<body.startIndex]
    let hasComma = body.suffix(2).equals("},")
    guard isSettingsMember || hasComma || heading.contains(UInt8(ascii: "#")) else { return bytes }
    let blank = heading.map { $0 == UInt8(ascii: "\n") ? $0 : UInt8(ascii: " ") }
    guard isSettingsMember else { return blank + body.dropLast(hasComma ? 1 : 0) }
    return blank + Array("{".utf8) + body + Array("\n}".utf8)
  }

  private var isSettingsMember: Bool {
    ["\"workbench.", "\"terminal.", "\"editor.", "\"schemes\""].contains(where: body.begins)
      && body.prefix(100).dropFirst().after("\"")?.withoutSpace.begins(":") == true
  }
}

extension ConfigText {
  /// The text from its first byte that is neither white space nor in a `#`, `//` or `/*` comment.
  var withoutLeadingComments: ConfigText {
    var rest = withoutSpace
    while rest.begins("#") || rest.begins("//") || rest.begins("/*") {
      let end = rest.begins("/*") ? "*/" : "\n"
      rest = (rest.after(end) ?? rest[rest.endIndex...]).drop(while: \.isConfigSpace)
    }
    return rest
  }
}
