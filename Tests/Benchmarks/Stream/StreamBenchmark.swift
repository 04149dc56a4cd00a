import TintproofUI

/// Streams as many lines of Markdown as its argument says into the scrollback, a word at a time,
/// and then waits so that its memory can be read.
@main
struct StreamBenchmark: App {
  static let presentation: AppPresentation = .inline

  @Environment(\.app) private var app: AppActions
  @State private var stream: MarkdownStream = MarkdownStream()

  var body: some View {
    Markdown(stream).task {
      let lines = CommandLine.arguments.dropFirst().first.flatMap { Int($0) } ?? 10_000
      for number in 0..<lines / 10 {
        for word in Self.tenLines(number).split(separator: " ") {
          if let finished = stream.append(word + " ") { app.print(finished) }
          await Task.yield()
        }
      }
      app.print(stream.finish())
      app.print(Text("finished"))
    }
  }

  /// No two sections are alike, so a cache that never forgets would show.
  private static func tenLines(_ number: Int) -> String {
    """

    ## Step \(number)

    Attempt \(number) makes a **new key**, so the gateway takes `retry\(number)` for a purchase.

    ```swift
    let request\(number) = Request(order, key: "order-\(number)")
    ```
    - Order \(number) is charged once.
    - Refund \(number) needs no change.

    """
  }
}
