import TintproofText

/// Markdown that arrives in pieces, and is handed over for printing as it is finished.
///
/// The stream keeps only the part that can still change, so an inline app can show a reply of any
/// length in a few live rows and constant memory.
///
/// ```swift
/// struct Reply: View {
///   let tokens: AsyncStream<String>
///   @State private var stream = MarkdownStream()
///   @Environment(\.app) private var app
///
///   var body: some View {
///     Markdown(stream).task {
///       for await token in tokens {
///         if let finished = stream.append(token) { app.print(finished) }
///       }
///       app.quit(leaving: stream.finish())
///     }
///   }
/// }
/// ```
///
/// Printed in order, the parts look as the whole text would, unless later text would change what
/// is already printed. The manual lists those cases.
@MainActor
public struct MarkdownStream {
  private var document: MarkdownDocument = MarkdownDocument(isArriving: true)
  private var start: MarkdownExcerpt.Start = MarkdownExcerpt.Start()

  /// Creates an empty stream.
  public init() {}

  var openPart: MarkdownExcerpt { MarkdownExcerpt(blocks: document.blocks, start: start) }

  /// Adds text, and returns the part that it finishes, if any. Print that part next.
  public mutating func append(_ text: String) -> Markdown? {
    document.append(text)
    guard let cut = document.cut(after: start.path) else { return nil }
    let next = MarkdownExcerpt.Start(after: cut)
    defer { start = next }
    return Markdown(MarkdownExcerpt(blocks: cut.blocks, start: start, end: (cut.end, next)))
  }

  /// Returns all that is left to print, and empties the stream for the next text.
  public mutating func finish() -> Markdown {
    document.isArriving = false
    defer { self = MarkdownStream() }
    return Markdown(openPart)
  }
}
