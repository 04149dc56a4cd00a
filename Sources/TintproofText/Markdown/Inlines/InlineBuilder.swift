/// Nests a flat sequence of text, inlines and emphasis marks, without recursion.
struct InlineBuilder {
  private let linksEmailAddresses: Bool
  private var text: [UInt8] = []
  private var inlines: [MarkdownInline] = []
  /// Each open emphasis, and where its children start in `inlines`.
  private var ancestors: [(kind: MarkdownInline.Kind, start: Int)] = []
  /// How many emphases are open beyond the nesting limit.
  private var excess: Int = 0

  init(linksEmailAddresses: Bool) {
    self.linksEmailAddresses = linksEmailAddresses
  }

  mutating func add(text bytes: some Sequence<UInt8>) {
    text.append(contentsOf: bytes)
  }

  mutating func add(_ inline: MarkdownInline) {
    flushText()
    inlines.append(inline)
  }

  mutating func add(_ run: DelimiterRun) {
    for _ in 0..<run.closedCount { close() }
    add(text: repeatElement(UInt8(ascii: run.mark), count: run.unused))
    for kind in run.opened.reversed() { open(kind) }
  }

  mutating func finish() -> [MarkdownInline] {
    while !ancestors.isEmpty { close() }
    flushText()
    return inlines
  }

  private mutating func open(_ kind: MarkdownInline.Kind) {
    guard ancestors.count < MarkdownDocument.nestingLimit else {
      excess += 1
      return
    }
    flushText()
    ancestors.append((kind, inlines.count))
  }

  private mutating func close() {
    guard excess == 0 else {
      excess -= 1
      return
    }
    flushText()
    guard let parent = ancestors.popLast() else { return }
    let children: [MarkdownInline] = Array(inlines[parent.start...])
    inlines.removeLast(children.count)
    inlines.append(MarkdownInline(parent.kind, around: children))
  }

  private mutating func flushText() {
    guard !text.isEmpty else { return }
    appendText(MarkdownScanner(text))
    text.removeAll(keepingCapacity: true)
  }

  private mutating func appendText(_ text: MarkdownScanner) {
    var scanner: MarkdownScanner = text
    var start: Int = 0
    while linksEmailAddresses, let email = scanner.findEmailAddress() {
      if start < email.range.lowerBound {
        inlines.append(.text(text.string(start..<email.range.lowerBound)))
      }
      inlines.append(email.inline(in: text))
      start = email.range.upperBound
    }
    if start < text.bytes.count { inlines.append(.text(text.string(start..<text.bytes.count))) }
  }
}
