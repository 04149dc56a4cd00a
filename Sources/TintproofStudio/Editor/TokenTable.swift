import TintproofJSON
import TintproofUI

/// The editor's rows for one theme in light or dark mode.
@MainActor
struct TokenTable {
  let workspace: Workspace
  let theme: Theme
  let side: Appearance

  var colors: [EditableToken] {
    let scheme = theme[side]
    return ColorRole.Group.all.flatMap { group in
      [.heading(group.title)]
        + scheme.roles.filter { $0.group == group }.map { role in
          let keys = [side.rawValue, role.name]
          return EditableToken(
            id: role.name, title: role.name, kind: .color(scheme[role], role: role), keys: keys,
            value: "\(scheme[role])", origin: scheme.origin(of: role), summary: role.summary)
        }
    }
  }

  var palette: [EditableToken] {
    workspace.palette.map { name, color, isWritten in
      EditableToken(
        id: name, title: name, kind: .color(color, role: nil), keys: ["palette", name],
        value: "\(color)",
        origin: isWritten ? .written : .inherited, summary: "Roles use it as {\(name)}.")
    } + ansi
  }

  /// A file gives all sixteen or none, so a change to one writes them all.
  private var ansi: [EditableToken] {
    guard let colors = theme.ansi[side] else { return [] }
    let keys = ["ansi", side.rawValue]
    let origin = origin(at: keys)
    return [.heading("ANSI")]
      + colors.enumerated().map { index, color in
        EditableToken(
          id: "ansi \(index)", title: "colour \(index)", kind: .color(color, role: nil), keys: keys,
          value: "\(color)",
          origin: origin, summary: "For terminals that the theme is exported to."
        ) { text in .array(colors.enumerated().map { .string($0 == index ? text : "\($1)") }) }
      }
  }

  var style: [EditableToken] {
    var rows = identity
    var section = ""
    for token in ScaleToken.all {
      if token.keys[0] != section { rows.append(.heading(token.keys[0])) }
      section = token.keys[0]
      rows.append(row(for: token))
    }
    return rows + [.heading("Icons")] + Icon.all.map(row(for:))
  }

  private var identity: [EditableToken] {
    let sides = theme.appearances.count == 1 ? theme.appearances[0].rawValue : "both"
    return [
      .heading("Theme"),
      row("name", at: ["name"], .text, value: theme.name, "The name that people see."),
      row(
        "level", at: ["level"], .keyword(ContrastLevel.allCases.map(\.rawValue)),
        value: theme.level.rawValue, "The WCAG level that it must reach."),
      row(
        "appearances", at: ["appearances"], .keyword(["both", "light", "dark"]), value: sides,
        "The sides that it draws."
      ) {
        .array(($0 == "both" ? ["light", "dark"] : [$0]).map(JSONValue.string))
      },
    ]
  }

  private func row(for token: ScaleToken) -> EditableToken {
    let kind: EditableToken.Kind =
      switch token.kind {
      case .integer(let range): .number(range, step: 1)
      case .milliseconds(let range): .number(range, step: 10)
      case .boolean: .flag
      case .keyword(let words): .keyword(words)
      }
    let title = token.keys.dropFirst().joined(separator: " ")
    return row(title, at: token.keys, kind, value: "\(token.get(theme))", token.summary) { text in
      Int(text).map { .number(Double($0)) } ?? Bool(text).map(JSONValue.bool) ?? .string(text)
    }
  }

  private func row(for icon: Icon) -> EditableToken {
    row(
      icon.name, at: ["icons", icon.name], .text,
      value: theme.icon(named: icon.name).map(String.init) ?? "",
      "One character in place of the kit's.")
  }

  private func row(
    _ title: String, at keys: [String], _ kind: EditableToken.Kind, value: String,
    _ summary: String,
    encode: @escaping (String) -> JSONValue = JSONValue.string
  ) -> EditableToken {
    EditableToken(
      id: keys.joined(separator: "."), title: title, kind: kind, keys: keys, value: value,
      origin: origin(at: keys),
      summary: summary, encode: encode)
  }

  private func origin(at keys: [String]) -> ColorScheme.Origin {
    workspace.written(at: keys) == nil ? .inherited : .written
  }
}
