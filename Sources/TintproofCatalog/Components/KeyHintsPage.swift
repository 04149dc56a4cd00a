import TintproofUI

extension CatalogPage {
  static let keyHints: CatalogPage = CatalogPage(
    "components/key-hints", title: "Key hints", summary: "Names the keys that work now.",
    examples: [
      Example(
        "A bar that follows the focus",
        code: """
          KeyHints()
            .onKey("n", label: "new") {
              print("new")
            }
            .keyHelp()
          """
      ) { KeyHints(hintedKeys) },
      Example("Narrow, with quit kept apart", code: #"KeyHints().pinning("q")"#) {
        KeyHints(hintedKeys).pinning("q").frame(width: 30)
      },
      Example("As a list", code: #"KeyList([KeyBinding(["n"], "new")])"#) {
        KeyList(hintedKeys).frame(width: 40)
      },
      .keys(["?": "list every key that works now"]),
    ])

  private static var hintedKeys: [KeyBinding] {
    [
      KeyBinding(["n"], "new"), KeyBinding(["r"], "refund"), KeyBinding(["/"], "search"),
      KeyBinding(["?"], "help"), KeyBinding(["q"], "quit"),
    ]
  }
}
