import Tintproof

extension Duration {
  /// Reads the value of `--timeout`, such as `2.5` or `10s`.
  init(argument text: String) throws(Failure) {
    guard let seconds = Double(text.hasSuffix("s") ? text.dropLast() : text[...]), seconds > 0,
      seconds <= 86_400
    else {
      throw Failure(
        "--timeout \(text.quotedForMessage) is not a time", help: "write seconds, up to 86400")
    }
    self = .seconds(seconds)
  }
}
