import TintproofJSON

/// A whole light and dark theme made from a brand. It passes for any colours.
///
/// It has the same colours and tinted styles as a file that gives only `brand`, but its file writes the roles out.
///
/// ```swift
/// let made = BrandTheme(id: "acme", brand: "#D9480F")
/// try made.theme.write(toFile: "acme.json")
/// for note in made.notes { print(note) }
/// ```
public struct BrandTheme: Sendable, Hashable {
  /// The theme. Its file has the brand in the palette, and leaves most companions to be computed.
  public let theme: Theme
  /// Notes for the brand's owner, such as that the fill was changed to pass AAA. Usually empty.
  public let notes: [String]

  /// Makes the theme from one colour.
  ///
  /// - Parameters:
  ///   - id: The theme's id.
  ///   - name: The name that people see. By default `acme-labs` gives `Acme Labs`.
  ///   - brand: The light `primary`. It moves only at AAA, and only if no label passes on it.
  ///   - level: The level to pass.
  public init(id: String, name: String? = nil, brand: Color, level: ContrastLevel = .aa) {
    self.init(id: id, name: name, brand: Brand(primary: brand), level: level)
  }

  /// Makes the theme from a brand, which may have an accent or grey neutrals.
  ///
  /// - Parameters:
  ///   - id: The theme's id.
  ///   - name: The name that people see. By default `acme-labs` gives `Acme Labs`.
  ///   - brand: The brand. In dark mode its colours stay exact if they reach 3:1 on the page.
  ///   - level: The level to pass.
  public init(id: String, name: String? = nil, brand: Brand, level: ContrastLevel = .aa) {
    let light = BrandScheme(brand, appearance: .light, level: level)
    let dark = BrandScheme(brand, appearance: .dark, level: level)
    let palette = brand.entries.map { JSONValue.Member($0.name, .string($0.color.description)) }
    var theme = Self.load([
      "level": .string(level.rawValue), "palette": .object(palette),
      "light": Self.roles(of: light), "dark": Self.roles(of: dark),
    ])
    theme.id = id
    theme.name = name ?? Self.name(for: id)
    // As with `brand` in a file, these follow the brand and not the standard theme.
    for mode in Appearance.allCases { theme[mode].content.removeAll { _ in true } }
    theme.components.chooseTintedStyles()
    self.theme = theme
    notes = Self.notes(on: light)
  }

  /// Uses the loader so that ``Theme/json()`` keeps the palette and its aliases.
  private static func load(_ document: JSONValue) -> Theme {
    do {
      var theme = try Theme(json: document.text(indented: false))
      // The user never sees this JSON, so findings must not point into it.
      theme.provenance.isFileVisible = false
      return theme
    } catch {
      preconditionFailure("a document of built-in roles and hex colours must load: \(error)")
    }
  }

  package static func name(for id: String) -> String {
    let words = id.split { "-_ ".contains($0) }.map { $0.prefix(1).uppercased() + $0.dropFirst() }
    return words.isEmpty ? id : words.joined(separator: " ")
  }

  /// The mode as a theme file gives it.
  private static func roles(of scheme: BrandScheme) -> JSONValue {
    .object(
      scheme.roles.map { role, color in
        let entry = scheme.brand.entries.first { $0.role == role && $0.color == color }
        return JSONValue.Member(role.name, .string(entry.map { "{\($0.name)}" } ?? "\(color)"))
      })
  }

  private static func notes(on light: BrandScheme) -> [String] {
    let entries = light.brand.entries
    var notes: [String] = entries.compactMap { _, role, color in
      guard let fill = light[role], fill != color else { return nil }
      let best = ContrastRatio(color.contrast(with: color.label(at: light.level)))
      return
        "no label passes \(light.level.rawValue) on \(color) (\(best) at best), so the light \(role) "
        + "is \(fill), the nearest colour of its hue that takes one"
    }
    let palest = entries.map(\.color).min { $0.distance(to: .white) < $1.distance(to: .white) }
    if light.hasMovedSurfaces, let palest {
      notes.append("\(palest) is as pale as a page, so the light surfaces were moved away from it")
    }
    return notes
  }
}

extension Brand {
  /// The brand's colours as palette entries, each with the role that it is for.
  fileprivate var entries: [(name: String, role: ColorRole, color: Color)] {
    [("brand", .primary, primary)] + (accent.map { [("accent", .accent, $0)] } ?? [])
  }
}
