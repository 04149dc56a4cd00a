import Tintproof

/// A class or attribute that switches the whole page to a mode, a named theme, or both.
struct ThemeSwitch: Hashable {
  private static let markers: Set<String> = ["theme", "mode", "scheme", "appearance", "brand"]
  private static let fillers: Set<String> = ["theme", "mode", "scheme", "color", "colors", "is"]

  let appearance: Appearance?
  /// The theme's words, joined by hyphens. It is empty if only the mode is switched.
  let name: String
  /// The attribute that holds it, or nil for a class.
  var attribute: String?

  /// Reads an attribute's value or a `--scheme`, such as `dark`, `ocean` or `dark-dimmed`.
  init(words: [String]) {
    let words = words.filter { !Self.fillers.contains($0) }
    appearance = words.lazy.compactMap { Appearance(rawValue: $0) }.first
    name = words.filter { Appearance(rawValue: $0) == nil }.joined(separator: "-")
  }

  /// Reads `dark`, `dark-mode`, `theme-ocean` or `sl-theme-dark`, but not `btn-dark`.
  init?(className: String) {
    var words = className.words
    // A library's prefix is short. A longer one is a component, as in `editor-theme-dark`.
    if words.count > 2, words[1] == "theme", words[0].count <= 3 { words.removeFirst() }
    self.init(words: words)
    // `theme-switch` is a control.
    let isTheme =
      (words.first == "theme" || words.last == "theme")
      && !TokenName(name).concepts.overlaps([.component, .button, .icon])
    // A colon marks a utility, such as Tailwind's `dark:scheme-dark`.
    guard name.isEmpty ? appearance != nil : isTheme, !className.contains(":") else { return nil }
  }

  /// Reads `data-theme="ocean"`, `data-bs-theme="dark"` or `data-dark`.
  init?(attribute: String, value: String?) {
    let words = attribute.words.filter { $0 != "data" }
    if attribute == "class" {
      self.init(className: value ?? "")
    } else if let value, value != "true" {
      guard words.last.map(Self.markers.contains) == true || words.contains("color") else {
        return nil
      }
      self.init(words: value.words)
      guard appearance != nil || !name.isEmpty else { return nil }
      self.attribute = attribute
    } else {
      self.init(words: words)
      guard appearance != nil, name.isEmpty else { return nil }
    }
  }
}

extension [ThemeSwitch] {
  /// The named themes, each once.
  var themeNames: [String] { map(\.name).filter { !$0.isEmpty }.unique }

  /// The first two of `names` that are values of the same attribute, or none.
  func rivals(among names: [String]) -> [String] {
    let attributes = filter { names.contains($0.name) }.compactMap(\.attribute).unique
    let groups = attributes.lazy.map { attribute in
      names.filter { name in contains { $0.name == name && $0.attribute == attribute } }
    }
    return groups.first { $0.count == 2 } ?? []
  }
}

/// The page that selectors and media queries are tested on: an sRGB screen in one mode.
struct PageState {
  let appearance: Appearance
  /// The named themes that are on.
  var themes: Set<String> = []
  /// Other classes that the page has.
  var classes: Set<String> = []
  /// The attributes that hold one of ``themes``, and so cannot hold a mode as well.
  var usedAttributes: Set<String> = []

  func has(_ option: ThemeSwitch) -> Bool {
    guard option.appearance != appearance.opposite else { return false }
    guard option.name.isEmpty else { return themes.contains(option.name) }
    return option.attribute.map(usedAttributes.contains) != true
  }

  /// Whether a list of media queries holds. A query about anything else, such as width, does not.
  func matches(media queries: [CSSComponent]) -> Bool {
    queries.arguments.contains { Self.evaluate($0, test: mediaFeature) == true }
  }

  /// Whether an `@supports` condition holds in a browser that has every standard feature.
  func supports(_ condition: [CSSComponent]) -> Bool {
    let result = Self.evaluate(condition.withoutSpaces) { feature in
      !feature.contains { $0.keyword.hasPrefix("-webkit-") || $0.keyword.hasPrefix("-moz-") }
    }
    return result == true
  }

  private func mediaFeature(_ feature: [CSSComponent]) -> Bool? {
    switch feature.map(\.keyword).joined() {
    case "all", "screen", "color", "color-gamut:srgb", "forced-colors:none",
      "prefers-contrast:no-preference", "prefers-color-scheme:\(appearance.rawValue)":
      true
    case "print", "color-gamut:p3", "color-gamut:rec2020", "forced-colors:active", "forced-colors",
      "prefers-contrast:more", "prefers-color-scheme:\(appearance.opposite.rawValue)":
      false
    default: nil
    }
  }

  /// Evaluates `not`, `and`, `or` and brackets. Nil is unknown, as in Media Queries Level 4.
  private static func evaluate(_ parts: [CSSComponent], test: ([CSSComponent]) -> Bool?) -> Bool? {
    if parts.contains(where: { $0.kind == .symbol(":") }) { return test(parts) }
    let results = parts.filter { !["not", "and", "or", "only"].contains(where: $0.isKeyword) }.map {
      $0.kind == .symbol("(") ? evaluate($0.children.withoutSpaces, test: test) : test([$0])
    }
    let decisive = parts.contains { $0.isKeyword("or") }
    let result = results.contains(decisive) ? decisive : results.contains(nil) ? nil : !decisive
    return parts.first?.isKeyword("not") == true ? result.map { !$0 } : result
  }
}
