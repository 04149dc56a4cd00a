import Tintproof

extension CSSColor {
  /// Reads the operand or option that messages call `name`.
  init(argument text: String, named name: String) throws(Failure) {
    do {
      try self.init(parsing: text)
    } catch {
      throw Failure(
        "\(name) \(text.quotedForMessage) is not a colour: \(error)",
        help: "write one such as '#d9480f', d9480f or 'oklch(60% 0.19 40)'")
    }
  }
}
