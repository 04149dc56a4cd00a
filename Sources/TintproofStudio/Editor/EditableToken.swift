@_spi(Package) import TintproofCatalog
import TintproofJSON
import TintproofUI

/// One row of the editor: a value of the theme, where it comes from, and how it is changed.
struct EditableToken: Identifiable {
  enum Kind {
    case heading
    /// A line of help in place of an empty group.
    case hint
    /// The colour is read only when the row is drawn, since a scheme computes some roles on demand.
    case role(ColorRole, in: ColorScheme)
    case color(Color)
    case number(ClosedRange<Int>, step: Int)
    case flag
    case keyword([String])
    case text
  }

  let id: String
  let title: String
  let kind: Kind
  /// Its key path in the file. The ANSI colours share one, and so do the parts of a brand.
  var keys: [String] = []
  /// Its name above its controls, if that is not the title.
  var fullTitle: String?
  /// The value of a token that is not a colour.
  var value: String = ""
  /// What the file has for this token, so that an alias or an `oklch()` shows as it was written.
  var written: JSONValue?
  /// Where the value comes from if the file does not write it. A role's scheme knows that itself.
  var unwrittenOrigin: ColorScheme.Origin = .inherited
  var summary: String = ""
  /// The catalog page that draws it, if most pages do not.
  var page: CatalogPlace?
  /// What a reset writes at ``keys``. Nil removes the key.
  var resetValue: JSONValue?
  /// Converts the text of a value to the JSON to write at ``keys``. Nil removes the key.
  var encode: (String) -> JSONValue? = EditableToken.stringUnlessEmpty

  static func heading(_ title: String) -> EditableToken {
    EditableToken(id: "# " + title, title: title, kind: .heading)
  }

  static func stringUnlessEmpty(_ text: String) -> JSONValue? { text.isEmpty ? nil : .string(text) }

  var isSelectable: Bool {
    switch kind {
    case .heading, .hint: false
    default: true
    }
  }

  var color: Color? {
    switch kind {
    case .role(let role, let scheme): scheme[role]
    case .color(let color): color
    default: nil
    }
  }

  var origin: ColorScheme.Origin {
    if case .role(let role, let scheme) = kind { return scheme.origin(of: role) }
    return written == nil ? unwrittenOrigin : .written
  }

  /// What its text field starts with.
  var text: String {
    if case .string(let text) = written { text } else { color?.description ?? value }
  }
}
