import TintproofUI

extension CatalogPage {
  static let text: CatalogPage = CatalogPage(
    "components/text", title: "Text",
    summary: "Words, wrapped between characters as people see them.",
    examples: [
      .tryIt { knobs in
        let style = knobs.choice("textStyle", default: .body, among: TextRole.all, title: \.name)
        let bold = knobs.flag("bold")
        let italic = knobs.flag("italic")
        let label = knobs.text("label", "Release 4.2")
        return Sample(
          "Text", label.literal, modifiers: [style.modifier, bold.modifier, italic.modifier]
        ) {
          Text(label.value).textStyle(style.value).bold(bold.value).italic(italic.value)
        }
      },
      Example(
        "Spans",
        code: """
          Text("Deployed ")
            + Text("checkout").bold()
            + Text(" 2 min ago").foreground(.muted)
          """
      ) {
        VStack {
          Text("Deployed ") + Text("checkout").bold() + Text(" 2 min ago").foreground(.muted)
          Text("Team plan ") + Text("$49").strikethrough().foreground(.muted) + Text(" ")
            + Text("$39 a month").foreground(.tone(.success))
          Text("Rollbacks are ") + Text("not").italic() + Text(" billed; ")
            + Text("builds are").underline() + Text(".")
        }
      },
      Example("Links", code: #"Text("guide").link("https://acme.example")"#) {
        VStack {
          Text("Read the ") + Text("upgrade guide").link("https://acme.example/guide")
            + Text(" first.")
          (Text("A ") + Text("focused link").link("https://acme.example")
            + Text(" is copied by Enter."))
            .focusPreview()
        }
      },
      Example("Wrapping", code: #"Text("Each release keeps…").lineLimit(2)"#) {
        let words = "Each release keeps its build for 30 days, so a rollback takes seconds."
        HStack(spacing: .lg) {
          Specimen("wrapped") { Text(words) }.frame(width: .fill)
          Specimen("two lines") { Text(words).lineLimit(2) }.frame(width: .fill)
        }
      },
      Example("Any script, and nothing but text") {
        Card {
          Text("東京リージョン  हिन्दी  Zürich")
          Text("Shipped ❤️ 👍🏽 🇯🇵")
          Text("Escapes stay text: \u{1b}[31m\u{7}")
        }
      },
    ])
}
