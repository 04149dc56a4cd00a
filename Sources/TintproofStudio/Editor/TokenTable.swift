@_spi(Package) import TintproofCatalog
import TintproofJSON
import TintproofUI

/// The editor's rows for one theme in light or dark mode.
@MainActor
struct TokenTable {
  let workspace: Workspace
  let theme: Theme
  let mode: Appearance

  var colors: [EditableToken] {
    let roles = theme.roles(in: mode)
    let brand = BrandTokens(theme: theme, written: workspace.written(at: BrandTokens.keys))
    return (brand?.rows ?? [])
      + ColorRole.Group.all.flatMap { group in
        [.heading(group.title)] + roles.filter { $0.group == group }.map(row(for:))
      }
  }

  private func row(for role: ColorRole) -> EditableToken {
    let keys = [mode.rawValue, role.name]
    return EditableToken(
      id: role.name, title: role.name, kind: .role(role, in: theme[mode]), keys: keys,
      fullTitle: keys.joined(separator: "."), written: workspace.written(at: keys),
      summary: role.summary, page: role.group.page)
  }

  var palette: [EditableToken] {
    let entries = workspace.palette.map { name, color, _ in
      EditableToken(
        id: name, title: name, kind: .color(color), keys: ["palette", name],
        written: workspace.written(at: ["palette", name]),
        summary: "Roles use it as {\(name)}.")
    }
    let hint = EditableToken(id: "# hint", title: "None yet. Press + to add one.", kind: .hint)
    return [.heading("Named colours")] + (entries.isEmpty ? [hint] : entries) + ansi
  }

  private static let ansiNames: [String] = ["", "bright "].flatMap { prefix in
    ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"].map { prefix + $0 }
  }

  /// A file gives all sixteen or none, so a change to one writes them all.
  private var ansi: [EditableToken] {
    let colors = theme.ansiPalette(for: mode)
    let keys = ["ansi", mode.rawValue]
    let written: [JSONValue]? =
      if case .array(let list) = workspace.written(at: keys), list.count == colors.count {
        list
      } else {
        nil
      }
    let isDerived = theme.ansi[mode] == nil
    let summary =
      written == nil
      ? "\(isDerived ? "Derived from the tones" : "Inherited"). Changing one colour writes all 16."
      : "For terminals, and the hues of computed syntax and chart colours. A reset removes all 16."
    return [.heading("ANSI")]
      + colors.indices.map { index in
        EditableToken(
          id: "ansi \(index)", title: Self.ansiNames[index], kind: .color(colors[index]),
          keys: keys, fullTitle: "ansi.\(mode.rawValue).\(index)", written: written?[index],
          unwrittenOrigin: isDerived ? .computed : .inherited, summary: summary,
          page: CatalogPlace("tokens/ansi", example: index < 8 ? nil : "Bright")
        ) { text in
          var list = written ?? colors.map { .string("\($0)") }
          list[index] = .string(text)
          return .array(list)
        }
      }
  }

  var style: [EditableToken] {
    var rows = identity
    var section = ""
    for token in ScaleToken.all where token.kind != .glyph {
      if token.keys[0] != section { rows.append(.heading(token.keys[0])) }
      section = token.keys[0]
      rows.append(row(for: token))
    }
    rows += [.heading("Icons")] + Icon.all.map(row(for:))
    return rows + [.heading("Marks")] + ScaleToken.all.filter { $0.kind == .glyph }.map(row(for:))
  }

  private var identity: [EditableToken] {
    let modes = theme.appearances.count == 1 ? theme.appearances[0].rawValue : "both"
    return [
      .heading("Theme"),
      row("name", at: ["name"], .text, value: theme.name, "The name that people see."),
      row(
        "level", at: ["level"], .keyword(ContrastLevel.allCases.map(\.rawValue)),
        value: theme.level.rawValue, "The WCAG level that it must reach."),
      row(
        "appearances", at: ["appearances"], .keyword(["both", "light", "dark"]), value: modes,
        "The modes that it draws."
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
      case .glyph: .text
      }
    let title = token.keys.dropFirst().joined(separator: " ")
    return row(title, at: token.keys, kind, value: "\(token.get(theme))", token.summary) { text in
      guard token.kind != .glyph else { return EditableToken.stringUnlessEmpty(text) }
      return Int(text).map { .number(Double($0)) } ?? Bool(text).map(JSONValue.bool)
        ?? .string(text)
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
    encode: @escaping (String) -> JSONValue? = EditableToken.stringUnlessEmpty
  ) -> EditableToken {
    EditableToken(
      id: keys.joined(separator: "."), title: title, kind: kind, keys: keys, value: value,
      written: workspace.written(at: keys), summary: summary, encode: encode)
  }
}

extension ColorRole.Group {
  /// The catalog page that draws the group's roles. Nil for those that most pages draw.
  fileprivate var page: CatalogPlace? {
    switch self {
    case .tints: CatalogPlace("tokens/diff", example: "Tints")
    case .diff: CatalogPlace("tokens/diff")
    case .syntax: CatalogPlace("tokens/syntax")
    case .charts: CatalogPlace("tokens/charts")
    default: nil
    }
  }
}
