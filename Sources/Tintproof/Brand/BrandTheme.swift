import TintproofJSON

/// A whole light and dark theme made from one colour. It passes for any colour.
///
/// ```swift
/// let made = BrandTheme(id: "acme", brand: "#D9480F")
/// try made.theme.write(toFile: "acme.json")
/// for note in made.notes { print(note) }
/// ```
public struct BrandTheme: Sendable, Hashable {
  /// The theme. Its file has the brand in the palette, and leaves companions to be computed.
  public let theme: Theme
  /// What the brand's owner should know, such as that AAA made the fill move. Usually none.
  public let notes: [String]

  /// Makes the theme.
  ///
  /// - Parameters:
  ///   - id: The theme's id.
  ///   - name: The name that people see. By default `acme-labs` gives `Acme Labs`.
  ///   - brand: The light `primary`. It moves only at AAA, and only if no label passes on it.
  ///   - level: The level to pass.
  public init(id: String, name: String? = nil, brand: Color, level: ContrastLevel = .aa) {
    let light = BrandSide(brand: brand, appearance: .light, level: level)
    let dark = BrandSide(brand: brand, appearance: .dark, level: level)
    var theme = Self.load([
      "level": .string(level.rawValue), "palette": ["brand": .string(brand.description)],
      "light": light.roles, "dark": dark.roles,
    ])
    theme.id = id
    theme.name = name ?? Self.name(for: id)
    self.theme = theme
    notes = light.notes
  }

  /// Going through the loader is what lets ``Theme/json()`` keep the palette and its alias.
  private static func load(_ document: JSONValue) -> Theme {
    do {
      var theme = try Theme(json: document.text(indented: false))
      // Nobody has seen that text, so findings must not point into it.
      theme.provenance.locate = { _, _ in nil }
      theme.provenance.locateFile = { nil }
      return theme
    } catch {
      preconditionFailure("a document of built-in roles and hex colours must load: \(error)")
    }
  }

  private static func name(for id: String) -> String {
    let words = id.split { "-_ ".contains($0) }.map { $0.prefix(1).uppercased() + $0.dropFirst() }
    return words.isEmpty ? id : words.joined(separator: " ")
  }
}
