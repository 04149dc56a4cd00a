import TintproofJSON
import TintproofUI

/// The editor's rows for a theme's `brand`.
///
/// Each row writes the whole value, since that is one colour or an object, and a file cannot
/// inherit a part of it.
struct BrandTokens {
  private enum Part: String, CaseIterable {
    case primary, accent, neutrals
  }

  static let keys: [String] = ["brand"]
  static let primaryID: String = "brand.primary"

  private let brand: Brand
  /// The accent that is drawn in light mode, whether the brand gives it or not.
  private let accent: Color
  private let isWritten: Bool
  /// Whether the file has an object. It stays one, since it may hold comments.
  private let isObject: Bool
  /// The value as an object, with the spelling, aliases and order that the file has.
  private let members: [JSONValue.Member]

  /// Nil for a theme that has no brand.
  init?(theme: Theme, written: JSONValue?) {
    guard let brand = theme.brand else { return nil }
    self.brand = brand
    accent = brand.accent ?? theme.light[.accent]
    isWritten = written != nil
    isObject = if case .object? = written { true } else { false }
    let value = written ?? brand.json
    members =
      if case .object(let members) = value { members } else { [JSONValue.Member("primary", value)] }
  }

  var rows: [EditableToken] {
    var primary = row(
      .primary, .color(brand.primary),
      "Every role of both modes is made from it. Written roles go on top.")
    primary.resetValue = nil
    primary.encode = { value(setting: .primary, to: $0) }
    var neutrals = row(
      .neutrals, .keyword(Brand.Neutrals.allCases.map(\.rawValue)),
      "Whether surfaces, text and lines have a trace of the brand's hue.")
    neutrals.value = brand.neutrals.rawValue
    let accent = row(.accent, .color(accent), "A second colour. If there is none, one is chosen.")
    return [.heading("Brand"), primary, accent, neutrals]
  }

  private func row(_ part: Part, _ kind: EditableToken.Kind, _ summary: String) -> EditableToken {
    let given = index(of: part).map { members[$0].value }
    return EditableToken(
      id: "brand.\(part)", title: "brand.\(part)", kind: kind, keys: Self.keys,
      written: isWritten ? given : nil, unwrittenOrigin: given == nil ? .computed : .inherited,
      summary: summary, resetValue: value(setting: part, to: nil)
    ) { value(setting: part, to: $0.isEmpty ? nil : $0) }
  }

  private func index(of part: Part) -> Int? {
    members.firstIndex { Spelling.folded($0.key) == part.rawValue }
  }

  /// The value of `brand` with one part changed, or with nil left out.
  private func value(setting part: Part, to text: String?) -> JSONValue {
    var members = members
    switch (index(of: part), text) {
    case (let index?, let text?): members[index].value = .string(text)
    case (let index?, nil): members.remove(at: index)
    case (nil, let text?): members.append(JSONValue.Member(part.rawValue, .string(text)))
    case (nil, nil): break
    }
    return members.count == 1 && !isObject ? members[0].value : .object(members)
  }
}
