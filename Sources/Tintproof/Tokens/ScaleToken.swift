/// A token that is not a colour, described as data. ``ScaleSection/all`` declares them.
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
    /// Takes ``TokenValue/string(_:)``, of one printable character.
    case glyph
  }

  typealias Property<Value> = WritableKeyPath<Theme, Value> & Sendable

  /// The keys that lead to it in a file, joined by dots: `typography.title.bold`.
  package private(set) var path: String
  package let summary: String
  package let kind: Kind
  package let get: @Sendable (Theme) -> TokenValue
  /// Ignores a value of another kind, and clamps a number.
  package let set: @Sendable (inout Theme, TokenValue) -> Void
  /// Whether the token is newer than the first release. An older file may have its key for another
  /// use, so a fault in it is only a warning.
  package private(set) var isAddition: Bool = false

  package var keys: [String] { path.split(separator: ".").map(String.init) }

  /// Every token but the colours, `icons` and `ansi`, in the order of a saved file.
  package static let all: [ScaleToken] = ScaleSection.all.flatMap(\.tokens)

  var asAddition: ScaleToken {
    var token = self
    token.isAddition = true
    return token
  }

  func nested(in section: String) -> ScaleToken {
    var token = self
    token.path = "\(section).\(path)"
    return token
  }
}

extension ScaleToken {
  init(_ mark: Mark) {
    self.init(path: mark.name, summary: mark.summary, kind: .glyph) { theme in
      .string(String(theme.marks[mark]))
    } set: { theme, value in
      if case .string(let text) = value, let glyph = text.first { theme.marks[mark] = glyph }
    }
  }

  init(_ path: String, _ property: Property<Int>, in range: ClosedRange<Int>, _ summary: String) {
    self.init(path: path, summary: summary, kind: .integer(range)) { theme in
      .integer(theme[keyPath: property])
    } set: { theme, value in
      if case .integer(let number) = value { theme[keyPath: property] = number }
    }
  }

  init(_ path: String, _ property: Property<Duration>, _ summary: String) {
    let range = 0...10_000
    self.init(path: path, summary: summary, kind: .milliseconds(range)) { theme in
      let milliseconds = theme[keyPath: property] / .milliseconds(1)
      return .integer(Int(milliseconds.rounded().clamped(to: 0...Double(range.upperBound))))
    } set: { theme, value in
      guard case .integer(let number) = value else { return }
      theme[keyPath: property] = .milliseconds(number.clamped(to: range))
    }
  }

  init(_ path: String, _ property: Property<Bool>, _ summary: String) {
    self.init(path: path, summary: summary, kind: .boolean) { theme in
      .boolean(theme[keyPath: property])
    } set: { theme, value in
      if case .boolean(let isOn) = value { theme[keyPath: property] = isOn }
    }
  }

  init<Keyword: RawRepresentable<String> & CaseIterable & Sendable>(
    _ path: String, _ property: Property<Keyword>, _ summary: String
  ) {
    self.init(path: path, summary: summary, kind: .keyword(Keyword.allCases.map(\.rawValue))) {
      theme in
      .string(theme[keyPath: property].rawValue)
    } set: { theme, value in
      guard case .string(let text) = value, let keyword = Keyword(rawValue: text) else { return }
      theme[keyPath: property] = keyword
    }
  }
}
