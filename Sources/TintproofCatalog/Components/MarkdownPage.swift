import TintproofUI

extension CatalogPage {
  static let markdown: CatalogPage = CatalogPage(
    "components/markdown", title: "Markdown",
    summary: "Prose, tables and code, whole or still arriving.",
    examples: [
      Example("A document") { Markdown(releaseNotes) },
      Example("Still arriving") { ArrivingReply() },
      Example("Alerts and quotes") { Markdown(advice) },
      Example(
        "In your app", code: "ScrollView {\n  Markdown(\"Run `ledger migrate` **first**.\")\n}"
      ) {
        Markdown("Run `ledger migrate` **first**.")
      },
    ])

  private static let releaseNotes: String = """
    # Ledger 4.2

    Invoices now retry a failed card **three times** before they ask for another. Set \
    `retry.limit` to change that, or read the [billing guide](https://example.com/billing).

    ## Upgrading

    1. Back up the database.
    2. Run `ledger migrate`, which takes about a minute for each million invoices.
       - Workers can stay up.
       - ~~Restart the gateway.~~ It now reloads itself.

    ## Export times

    | Format | Invoices | Before | Now |
    | --- | --: | --: | --: |
    | CSV | 120,000 | 41 s | **6 s** |
    | PDF | 2,500 | 95 s | **38 s** |

    ### Next
    - [x] Saved carts
    - [ ] Refunds in a second currency
    """

  private static let advice: String = """
    > [!TIP]
    > Add `--dry-run` to see what would change.

    > [!WARNING]
    > The migration cannot be undone.

    > A retry never charges a card twice.
    """
}

/// A reply that is written a few letters at a time, as a language model sends it.
private struct ArrivingReply: View {
  private static let reply: String = """
    Wait **twice as long** after each failure:
    ```swift
    for attempt in 0..<3 {
      if await charge(card) { return }
      try await pause(minutes: 5 << attempt)
    }
    ```
    The last try comes after *15 minutes*.
    """
  private static let step: Int = 3

  /// The letters that have arrived.
  @State private var count: Int = reply.count

  var body: some View {
    let isArriving = count < Self.reply.count
    // The whole reply, hidden, keeps the examples below from moving.
    Markdown(Self.reply).hidden().overlay(alignment: .topLeading) {
      if isArriving {
        Markdown(String(Self.reply.prefix(count)), isArriving: true)
          .onTimer(every: .milliseconds(40)) { count += Self.step }
      } else {
        Markdown(Self.reply)
      }
    }
    Button("Replay", variant: .secondary, icon: .refresh) { count = 0 }
  }
}
