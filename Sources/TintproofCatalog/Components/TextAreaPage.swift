import TintproofUI

extension CatalogPage {
  static let textArea: CatalogPage = CatalogPage(
    "components/text-area", title: "Text area",
    summary: "Several lines of text, which wrap and scroll.",
    examples: [
      .tryIt { knobs in
        let rows = knobs.choice("rows", default: 4, among: [2, 3, 4, 6], initial: 2)
        let state = knobs.fieldState()
        let label = knobs.text("label", "Notes")
        return Sample(
          "TextArea", label.literal, "text: $text", rows.argument,
          state: #"text = "Ship on Monday.""#,
          modifiers: [state.modifier]
        ) {
          Live("Ship on Monday.") { TextArea(label.value, text: $0, rows: rows.value).state(state) }
        }
      },
      Example(
        "States",
        code: """
          @State var notes = ""
          TextArea("Notes", text: $notes, rows: 3)
            .validation(.length(max: 500))
          """
      ) {
        Live(releaseNotes) {
          TextArea("Release notes", text: $0).help("Up to 500 characters.")
            .validation(.length(max: 500))
        }
        Grid(columns: [.fill, .fill]) {
          Live("") { TextArea("Rollback plan", text: $0, placeholder: "If it fails…", rows: 2) }
          TextArea("Summary", text: .constant("Move checkout to the new queue."), rows: 2)
            .focusPreview()
          Live("") { reason in
            TextArea("Reason", text: reason, rows: 2)
              .error(reason.wrappedValue.isEmpty ? "Say why it is urgent." : nil)
          }
          TextArea("Audit note", text: .constant("Approved by Security."), rows: 2).disabled()
        }
      },
      .keys([
        "enter": "new line", "↑/↓": "move by a row, then leave",
        "pgup/pgdn": "move by a page", "shift+arrows, alt+a": "select, select all",
        "ctrl+c": "copy the selection", "ctrl+_, alt+_": "undo, redo",
        "ctrl+a, ctrl+k, …": "as in a text field",
      ]),
    ])

  private static let releaseNotes: String = """
    Checkout now retries a declined card once, and tells the customer which bank refused it.

    - Invoices show the tax number.
    - Exports finish in half the time.
    - The old webhook format is gone.
    """
}
