import TintproofJSON
import TintproofUI

/// One row of the editor: a value of the theme, where it comes from, and how it is changed.
struct EditableToken: Identifiable {
  enum Kind {
    case heading
    /// `role` is set if the colour's contrast is checked.
    case color(Color, role: ColorRole?)
    case number(ClosedRange<Int>, step: Int)
    case flag
    case keyword([String])
    case text
  }

  let id: String
  let title: String
  let kind: Kind
  /// Its key path in the file.
  var keys: [String] = []
  var value: String = ""
  var origin: ColorScheme.Origin = .inherited
  var summary: String = ""
  /// Converts the text of a value to the JSON to write in the file.
  var encode: (String) -> JSONValue = JSONValue.string

  static func heading(_ title: String) -> EditableToken {
    EditableToken(id: "# " + title, title: title, kind: .heading)
  }

  var isHeading: Bool { if case .heading = kind { true } else { false } }
}
