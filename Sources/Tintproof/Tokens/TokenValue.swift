/// The value of any token. It prints bare: `#d9480f`, `4`, `true`, `pill`.
public enum TokenValue: Sendable, Hashable, CustomStringConvertible {
  /// A colour.
  case color(Color)
  /// A count of columns or milliseconds.
  case integer(Int)
  /// A switch.
  case boolean(Bool)
  /// A keyword, a glyph or a name.
  case string(String)

  /// The value with no quotes or unit.
  public var description: String {
    switch self {
    case .color(let color): color.description
    case .integer(let number): String(number)
    case .boolean(let isOn): String(isOn)
    case .string(let text): text
    }
  }
}
