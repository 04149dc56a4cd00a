import TintproofUI

extension CatalogPage {
  static let icon: CatalogPage = CatalogPage(
    "components/icon", title: "Icon",
    summary: "Named for what they mean. A theme can replace any.",
    examples: [
      Example("The kit", code: "Icon.success.foreground(.tone(.success))") {
        Grid(minimumColumnWidth: 12, spacing: .sm, rowSpacing: Space.none) {
          ForEach(Icon.all, id: \.self) { icon in
            HStack {
              icon.foreground(
                Tone.statuses.first { Icon(status: $0) == icon }.map(Ink.tone) ?? .text)
              Text(icon.name).foreground(.muted)
            }
          }
        }
      },
      Example(
        "Sets and overrides",
        code: """
          let ship = Icon("ship",
            unicode: "»", ascii: ">")
          var theme = Theme.standard
          theme.icons["success"] = "●"
          """
      ) {
        let row = HStack { ForEach(Icon.all.prefix(10), id: \.self) { $0 } }
        Grid(columns: [nil, .fill], rowSpacing: Space.none) {
          row
          Text("this terminal").foreground(.muted)
          row.environment(\.glyphSet, .ascii)
          Text("ASCII").foreground(.muted)
          row.changingTheme { $0.icons["success"] = "●" }
          Text("success replaced").foreground(.muted)
        }
        Text("With a Nerd Font, set TINTPROOF_GLYPHS=nerd.").textStyle(.caption)
      },
      Example("Marks", code: "var theme = Theme.standard\ntheme.marks[.cursor] = \"❯\"") {
        Text("The glyphs that components are drawn with.").textStyle(.caption)
        Themed { environment in
          Grid(minimumColumnWidth: 23, spacing: .sm, rowSpacing: Space.none) {
            ForEach(Mark.all, id: \.self) { mark in
              HStack {
                Text(String(mark.glyph(in: environment)))
                Text(mark.name).foreground(.muted)
              }
            }
          }
        }
      }
      .spanningAllColumns(),
    ])
}
