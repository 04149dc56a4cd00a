import Tintproof
import TintproofText
import TintproofViews

/// Turns a tree of inlines into styled lines, one for each forced line break.
struct ProseBuilder {
  private let style: MarkdownStyle
  private var finished: [MarkdownLine] = []
  private var bytes: [UInt8] = []
  private var spans: [StyledLine<MarkdownSpanStyle>.Span] = []
  private var links: [MarkdownLine.Link] = []
  /// The link whose words are being added.
  private var destination: String?
  private var isInLink: Bool = false

  private init(style: MarkdownStyle) {
    self.style = style
  }

  /// The lines of `inlines`. There is always at least one.
  static func lines(of inlines: [MarkdownInline], as prose: ProseStyle, style: MarkdownStyle)
    -> [MarkdownLine]
  {
    var builder = ProseBuilder(style: style)
    builder.add(inlines.resolvingHTML, as: prose)
    builder.endLine()
    return builder.finished
  }

  /// One line of an HTML block as it was written, with its tags quieter than its words.
  static func line(ofHTML html: String, as prose: ProseStyle, style: MarkdownStyle) -> MarkdownLine
  {
    let (open, close) = (UInt8(ascii: "<"), UInt8(ascii: ">"))
    var builder = ProseBuilder(style: style)
    var rest = html.utf8[...]
    while !rest.isEmpty {
      let words = rest.prefix { $0 != open }
      let tagEnd = rest[words.endIndex...].firstIndex(of: close).map(rest.index(after:))
      let tag = rest[words.endIndex..<(tagEnd ?? rest.endIndex)]
      builder.append(String(Substring(words)), as: prose)
      builder.append(String(Substring(tag)), as: prose.adding(ink: .muted))
      rest = rest[tag.endIndex...]
    }
    builder.endLine()
    return builder.finished[0]
  }

  private mutating func add(_ inlines: [MarkdownInline], as prose: ProseStyle) {
    for inline in inlines {
      switch inline.kind {
      case .text: append(prose.type.apply(to: Self.withoutDirectionMarks(inline.text)), as: prose)
      case .softBreak: append(" ", as: prose)
      case .lineBreak: endLine()
      case .code: addCode(inline.text, as: prose)
      case .html: append(inline.text, as: prose.adding(ink: .muted))
      case .emphasis: add(inline.children, as: prose.adding(.italic))
      case .strong: add(inline.children, as: prose.adding(.bold))
      case .strikethrough: addStruck(inline.children, as: prose)
      case .link, .image: addLink(inline, as: prose)
      default: append(inline.plainText, as: prose)
      }
    }
  }

  /// Code keeps its case, even in a heading that is set in capitals.
  private mutating func addCode(_ code: String, as prose: ProseStyle) {
    let text = style.paintsSurfaces ? code : "`\(code)`"
    append(text, as: prose.adding(style.typography.code.attributes), isCode: true)
  }

  /// These marks are common in Arabic and Hebrew prose. Unlike an override, they cannot reverse a word.
  private static func withoutDirectionMarks(_ text: String) -> String {
    guard text.utf8.contains(where: { $0 >= 0x80 }) else { return text }
    var text = text
    text.unicodeScalars.removeAll { $0 == "\u{200e}" || $0 == "\u{200f}" || $0 == "\u{61c}" }
    return text
  }

  /// A terminal with few colours may not draw the line, which would reverse the meaning.
  private mutating func addStruck(_ inlines: [MarkdownInline], as prose: ProseStyle) {
    let mark = style.paintsSurfaces ? "" : "~~"
    append(mark, as: prose)
    add(inlines, as: prose.adding(.strikethrough, ink: .muted))
    append(mark, as: prose)
  }

  private mutating func addLink(_ link: MarkdownInline, as prose: ProseStyle) {
    let isImage = link.kind == .image
    let words = link.children.isEmpty ? [.text(isImage ? style.imageWord : "")] : link.children
    if isImage {
      var icon = prose.adding(ink: .muted)
      icon.attributes.remove(.underline)
      append("\(style.imageIcon)\u{a0}", as: icon)
    }
    // A badge is an image in a link, and leads where the link does.
    guard !isInLink else { return add(words, as: prose) }

    let address = LinkAddress(text: link.destination)
    let isLive = address.canBeFollowed(allowingRelative: style.followsRelativeLinks)
    isInLink = true
    destination = isLive ? address.text : nil
    add(words, as: isLive ? prose.adding(.underline, ink: .link) : prose)
    isInLink = false
    destination = nil

    guard !isLive || style.showsAddresses || link.children.isEmpty && !isImage,
      let caption = address.caption(after: link.plainText)
    else { return }
    append(" (\(caption))", as: style.body(ink: .muted))
  }

  private mutating func append(_ text: String, as prose: ProseStyle, isCode: Bool = false) {
    let range = bytes.count..<bytes.count + text.utf8.count
    guard !range.isEmpty else { return }
    bytes.append(contentsOf: text.utf8)
    let style = MarkdownSpanStyle(ink: prose.ink, attributes: prose.attributes, isCode: isCode)
    spans.append(.init(range: range, style: style))
    guard let destination else { return }
    if let last = links.last, last.bytes.upperBound == range.lowerBound,
      last.destination == destination
    {
      links[links.count - 1].bytes = last.bytes.lowerBound..<range.upperBound
    } else {
      links.append(MarkdownLine.Link(bytes: range, destination: destination))
    }
  }

  private mutating func endLine() {
    let spaced = bytes.map { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\t") ? 0x20 : $0 }
    let text = MeasuredLine(String(decoding: spaced, as: UTF8.self))
    finished.append(MarkdownLine(text, spans: spans, links: links))
    bytes = []
    spans = []
    links = []
  }
}
