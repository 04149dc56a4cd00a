import Tintproof

/// The resources that an Android app sees by day or by night, with their references resolved.
struct AndroidConfiguration {
  typealias Entry = AndroidResources.Entry

  /// The longest chain of references, or of parent styles. This also stops a cycle.
  private static let chainLimit: Int = 32
  /// The `@android:color` values that are the same in every version of Android.
  private static let platformColors: [String: String] = [
    "white": "#fff", "black": "#000", "transparent": "#0000", "darker_gray": "#aaa",
    "background_light": "#fff", "background_dark": "#000", "holo_blue_light": "#33b5e5",
    "holo_blue_dark": "#0099cc", "holo_blue_bright": "#00ddff", "holo_green_light": "#99cc00",
    "holo_green_dark": "#669900", "holo_red_light": "#ff4444", "holo_red_dark": "#cc0000",
    "holo_orange_light": "#ffbb33", "holo_orange_dark": "#ff8800", "holo_purple": "#aa66cc",
  ]
  /// Words in the names of themes that are for one part of an app.
  private static let partialThemes: Set<String> = [
    "overlay", "dialog", "splash", "launch", "opening", "widget", "toolbar",
  ]

  private let colors: NamedValues<Entry>
  private let styles: NamedValues<AndroidResources.Style>

  /// - Parameter layers: The folders that apply. A later one overrides an earlier one.
  init(_ layers: [AndroidResources]) {
    colors = NamedValues(layers.flatMap(\.colors), name: \.name)
    styles = NamedValues(layers.flatMap(\.styles), name: \.name)
  }

  /// The styles that set a brand colour or inherit one, with the likeliest theme of the app first.
  var themes: [String] {
    let brands: Set<String> = ["colorPrimary", "colorAccent"]
    let branded = Set(
      styles.all.filter { $0.items.contains { brands.contains($0.attribute) } }.map(\.name))
    let themes = styles.all.map(\.name).filter { lineage(of: $0).contains(where: branded.contains) }
    func rank(_ name: String) -> Int {
      let words = name.words
      if words.contains(where: Self.partialThemes.contains) { return 4 }
      if words.contains("base") { return 3 }
      // An app that has both `Theme.A` and `Theme.A.DayNight` changes only the second at night.
      if name.hasSuffix(".DayNight") { return 0 }
      return name == "AppTheme" ? 1 : 2
    }
    return themes.map { (name: $0, rank: rank($0)) }.sorted { $0.rank < $1.rank }.map(\.name)
  }

  /// The colours of a theme's attributes, and then the colour resources.
  ///
  /// - Parameters:
  ///   - theme: A style's name.
  ///   - mode: The mode that its attributes are for, if they should outrank colours named for it.
  /// - Returns: Also a phrase for each colour whose value is not in the files.
  func tokens(theme: String?, for mode: Appearance?) -> (tokens: [ColorToken], external: [String]) {
    let items = (theme.map(lineage) ?? []).reversed().flatMap { styles[$0]?.items ?? [] }
    let attributes = NamedValues(items, name: \.attribute)
    var tokens: [ColorToken] = []
    var external: [String] = []
    var names: Set<String> = []
    for entry in attributes.all.filter(\.isColorAttribute) + colors.all
    where names.insert(entry.attribute).inserted {
      if let color = resolve(entry, attributes: attributes) {
        let group = attributes[entry.attribute] == nil ? nil : mode?.rawValue
        tokens.append(ColorToken(path: [group, entry.attribute].compactMap(\.self), color: color))
      } else {
        external.append("\(entry.attribute): \(entry.text ?? "")")
      }
    }
    return (tokens, external)
  }

  /// A style's name, and those of its ancestors. With no `parent`, `A.B` inherits from `A`.
  private func lineage(of name: String) -> [String] {
    let names = sequence(first: name) { name in
      if let parent = styles[name]?.parent {
        return parent.hasPrefix("@style/") ? String(parent.dropFirst("@style/".count)) : parent
      }
      return name.lastIndex(of: ".").map { String(name[..<$0]) }
    }
    return Array(names.prefix(Self.chainLimit).prefix { styles[$0] != nil })
  }

  /// Follows references. It is `nil` if they lead out of these resources.
  private func resolve(_ start: Entry, attributes: NamedValues<Entry>)
    -> Result<CSSColor, TokenError>?
  {
    var entry = start
    for _ in 0...Self.chainLimit {
      guard let text = entry.text else {
        return .failure(
          entry.error(
            "this value is too long, or has an entity that is undeclared or in another file",
            help: "write the colour in its place"))
      }
      guard text.hasPrefix("@") || text.hasPrefix("?") else { return Self.color(text, of: entry) }
      let name = Self.name(inReference: text)
      if text.hasPrefix("@android:color/") {
        return Self.platformColors[name].map { Self.color($0, of: entry) }
      }
      let next =
        text.hasPrefix("?") ? attributes[name] : text.hasPrefix("@color/") ? colors[name] : nil
      guard let next else { return nil }
      entry = next
    }
    return .failure(
      start.error(
        "the references from \(start.name.quotedForMessage) form a cycle, or a chain longer than "
          + "the limit of \(Self.chainLimit)"))
  }

  /// The last part of `@color/name`, `?android:attr/name` or `?name`.
  private static func name(inReference text: String) -> String {
    let separator = text.utf8.lastIndex { $0 == UInt8(ascii: "/") || $0 == UInt8(ascii: ":") }
    return String(decoding: text.utf8[(separator ?? text.startIndex)...].dropFirst(), as: UTF8.self)
  }

  /// Reads `#RGB`, `#ARGB`, `#RRGGBB` or `#AARRGGBB`.
  private static func color(_ text: String, of entry: Entry) -> Result<CSSColor, TokenError> {
    let digits = text.dropFirst()
    let alpha = digits.count.isMultiple(of: 4) ? digits.count / 4 : 0
    guard text.hasPrefix("#"),
      let color = try? CSSColor(parsing: "#" + digits.dropFirst(alpha) + digits.prefix(alpha))
    else {
      return .failure(
        entry.error(
          "\(text.quotedForMessage) is not an Android colour",
          help: "write #RGB, #ARGB, #RRGGBB, #AARRGGBB or @color/name"))
    }
    return .success(color)
  }
}

extension AndroidResources.Entry {
  /// The name without `android:`.
  fileprivate var attribute: String {
    name.hasPrefix("android:") ? String(name.dropFirst("android:".count)) : name
  }

  /// Whether an item of a style is a colour, and not a size, a flag or a picture.
  fileprivate var isColorAttribute: Bool {
    if text == "@null" || text?.hasPrefix("@style/") == true { return false }
    return name.words.contains("color")
      || ["#", "@color/", "@android:color/", "?attr/color", "?color", "?android:attr/color"]
        .contains { text?.hasPrefix($0) == true }
  }
}
