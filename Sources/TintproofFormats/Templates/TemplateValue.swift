import Tintproof

/// What a name or a filter gives in a template.
enum TemplateValue: Sendable {
  case color(Color)
  case text(String)
  case number(Double)
  case flag(Bool)
  /// A loop over these switches the mode that roles are read in.
  case mode(Appearance)
  case list([TemplateValue])
  case record([String: TemplateValue])

  /// How it is written in the file, or `nil` for a list or a record.
  var printed: String? {
    switch self {
    case .color(let color): color.description
    case .text(let text): text
    case .number(let number): Int(exactly: number).map(String.init) ?? String(number)
    case .flag(let flag): String(flag)
    case .mode(let appearance): appearance.rawValue
    case .list, .record: nil
    }
  }

  /// The items of a list, or else this value alone.
  var items: [TemplateValue] {
    if case .list(let items) = self { items } else { [self] }
  }

  /// What may follow a dot: the fields of a record, or the places in a list.
  var keys: [String] {
    switch self {
    case .record(let fields): fields.keys.sorted()
    case .list(let items): items.indices.map(String.init)
    default: []
    }
  }

  subscript(key: String) -> TemplateValue? {
    switch self {
    case .record(let fields): fields[key]
    case .list(let items): Int(key).flatMap { items.indices.contains($0) ? items[$0] : nil }
    default: nil
    }
  }

  var color: Color? {
    if case .color(let color) = self { color } else { nil }
  }

  var number: Double? {
    if case .number(let number) = self { number } else { nil }
  }

  /// A rough measure of the work that it takes to use it.
  var size: Int {
    switch self {
    case .text(let text): 1 + text.utf8.count
    case .list(let items): items.reduce(1) { $0 + $1.size }
    default: 1
    }
  }
}
