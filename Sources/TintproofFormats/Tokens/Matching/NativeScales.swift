import Tintproof

/// Reads the `spacing`, `motion` and `border` groups of a DTCG export.
///
/// It is only for tokens with Tintproof's own names: other systems' spacing is not in columns.
struct NativeScales {
  let tokens: MergedTokens

  /// - Returns: A note for each token that cannot be used. The theme keeps its own value there.
  func write(to theme: inout Theme) -> [String] {
    var notes: [String] = []
    for scale in ScaleToken.all where ["spacing", "motion", "border"].contains(scale.keys[0]) {
      guard let token = tokens.token(at: scale.keys) else { continue }
      do {
        if let value = try value(of: token, for: scale, in: theme) { scale.set(&theme, value) }
      } catch {
        notes.append("\(scale.path) was left out: \(error.message)")
      }
    }
    return notes
  }

  private func value(of token: TokenNode.Token, for scale: ScaleToken, in theme: Theme)
    throws(TokenError) -> TokenValue?
  {
    var resolver = ValueResolver(tokens)
    let value = try resolver.literal(token.value)
    switch scale.kind {
    case .integer(let range):
      return try whole(resolver.number(value), of: "columns", in: range, at: value)
    case .milliseconds(let range):
      guard let amount = value["value"], let unit = value["unit"]?.string,
        let factor = ["ms": 1.0, "s": 1000.0][unit]
      else { throw value.tokenError("expected a value and a unit, ms or s") }
      let milliseconds = (try resolver.number(amount) * factor).rounded()
      return try whole(milliseconds, of: "milliseconds", in: range, at: value)
    case .keyword where scale.keys[0] == "border":
      let exact = token.definition?["$extensions"]?[DTCGWriter.vendor]?["line"]?.string
      return try line(value, preferring: [exact, scale.get(theme).description])
    default:
      return nil
    }
  }

  private func whole(
    _ number: Double, of unit: String, in range: ClosedRange<Int>, at value: FileValue
  ) throws(TokenError) -> TokenValue {
    guard let count = Int(exactly: number), range.contains(count) else {
      throw value.tokenError(
        "expected a whole number of \(unit) from \(range.lowerBound) to \(range.upperBound)")
    }
    return .integer(count)
  }

  /// `solid` is light or heavy, so the first of `names` that has this stroke style decides.
  private func line(_ stroke: FileValue, preferring names: [String?]) throws(TokenError)
    -> TokenValue
  {
    let preferred = names.compactMap { name in LineStyle.allCases.first { $0.rawValue == name } }
    let lines = preferred + LineStyle.allCases
    guard let line = lines.first(where: { $0.strokeStyle == stroke.string }) else {
      throw stroke.tokenError("expected solid, double or dashed")
    }
    return .string(line.rawValue)
  }
}
