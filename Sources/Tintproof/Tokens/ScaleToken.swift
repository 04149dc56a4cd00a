/// A token that is not a colour, described as data. Loading, saving, the schema and lookup by
/// path all work from ``all``.
package struct ScaleToken: Sendable {
  package enum Kind: Sendable, Hashable {
    /// Takes ``TokenValue/integer(_:)``, in columns.
    case integer(ClosedRange<Int>)
    /// Takes ``TokenValue/integer(_:)``.
    case milliseconds(ClosedRange<Int>)
    /// Takes ``TokenValue/boolean(_:)``.
    case boolean
    /// Takes ``TokenValue/string(_:)``, spelt exactly as one of these.
    case keyword([String])
  }

  typealias Place<Value> = WritableKeyPath<Theme, Value> & Sendable

  /// The keys that lead to it in a file, joined by dots: `typography.title.bold`.
  package let path: String
  package let summary: String
  package let kind: Kind
  package let get: @Sendable (Theme) -> TokenValue
  /// Ignores a value of another kind, and clamps a number.
  package let set: @Sendable (inout Theme, TokenValue) -> Void

  package var keys: [String] { path.split(separator: ".").map(String.init) }
}

extension ScaleToken {
  init(_ path: String, _ place: Place<Int>, in range: ClosedRange<Int>, _ summary: String) {
    self.init(path: path, summary: summary, kind: .integer(range)) { theme in
      .integer(theme[keyPath: place])
    } set: { theme, value in
      if case .integer(let number) = value { theme[keyPath: place] = number }
    }
  }

  init(_ path: String, _ place: Place<Duration>, _ summary: String) {
    let range = 0...10_000
    self.init(path: path, summary: summary, kind: .milliseconds(range)) { theme in
      let milliseconds = theme[keyPath: place] / .milliseconds(1)
      return .integer(Int(milliseconds.rounded().clamped(to: 0...Double(range.upperBound))))
    } set: { theme, value in
      guard case .integer(let number) = value else { return }
      theme[keyPath: place] = .milliseconds(number.clamped(to: range))
    }
  }

  init(_ path: String, _ place: Place<Bool>, _ summary: String) {
    self.init(path: path, summary: summary, kind: .boolean) { theme in
      .boolean(theme[keyPath: place])
    } set: { theme, value in
      if case .boolean(let isOn) = value { theme[keyPath: place] = isOn }
    }
  }

  init<Keyword: RawRepresentable<String> & CaseIterable & Sendable>(
    _ path: String, _ place: Place<Keyword>, _ summary: String
  ) {
    self.init(path: path, summary: summary, kind: .keyword(Keyword.allCases.map(\.rawValue))) {
      theme in
      .string(theme[keyPath: place].rawValue)
    } set: { theme, value in
      guard case .string(let text) = value, let keyword = Keyword(rawValue: text) else { return }
      theme[keyPath: place] = keyword
    }
  }
}
