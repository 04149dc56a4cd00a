import Tintproof

extension Theme {
  /// The named values of a scale such as `spacing` (columns) or `motion` (milliseconds).
  func steps(of scale: String) -> [(name: String, value: Int)] {
    ScaleToken.all.compactMap { token in
      guard token.keys[0] == scale, case .integer(let value) = token.get(self) else { return nil }
      return (token.keys[1], value)
    }
  }
}
