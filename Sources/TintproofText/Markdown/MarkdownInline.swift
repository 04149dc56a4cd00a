/// A piece of the text of a paragraph, a heading or a table cell.
///
/// Read these from ``MarkdownBlock/inlines``, or build them with the static methods.
///
/// ```swift
/// let notice = MarkdownBlock.paragraph([.text("Run "), .code("deploy undo"), .text(" first.")])
/// ```
public struct MarkdownInline: Equatable, Sendable {
  /// What an inline is. More kinds may be added, so give a `switch` a `default`.
  public struct Kind: Hashable, Sendable, CustomStringConvertible {
    private enum Name {
      case text, code, html, softBreak, lineBreak, emphasis, strong, strikethrough, link, image
    }

    private let name: Name

    /// Plain words in ``MarkdownInline/text``, with escapes and entities decoded.
    public static let text: Kind = Kind(name: .text)
    /// A code span, in ``MarkdownInline/text``.
    public static let code: Kind = Kind(name: .code)
    /// An HTML tag or comment as it was written, in ``MarkdownInline/text``.
    public static let html: Kind = Kind(name: .html)
    /// The end of a source line, which is shown as a space.
    public static let softBreak: Kind = Kind(name: .softBreak)
    /// A forced new line.
    public static let lineBreak: Kind = Kind(name: .lineBreak)
    /// Emphasis around ``MarkdownInline/children``.
    public static let emphasis: Kind = Kind(name: .emphasis)
    /// Strong emphasis around ``MarkdownInline/children``.
    public static let strong: Kind = Kind(name: .strong)
    /// A line through ``MarkdownInline/children``.
    public static let strikethrough: Kind = Kind(name: .strikethrough)
    /// A link from ``MarkdownInline/children`` to ``MarkdownInline/destination``.
    public static let link: Kind = Kind(name: .link)
    /// An image at ``MarkdownInline/destination``, described by ``MarkdownInline/children``.
    public static let image: Kind = Kind(name: .image)

    /// The name of the kind, such as `emphasis`.
    public var description: String { "\(name)" }
  }

  /// What this inline is.
  public let kind: Kind
  /// How many levels of inlines are inside this one.
  private(set) var height: UInt8 = 0
  /// The characters of text, code or HTML. Empty for other kinds.
  public private(set) var text: String = ""
  /// What emphasis, a link or an image contains. Empty for other kinds.
  public private(set) var children: [MarkdownInline] = []
  /// The address of a link or an image, unchecked and not percent-encoded. It may be empty.
  public private(set) var destination: String = ""
  /// The title of a link or an image. Empty if it has none.
  public private(set) var title: String = ""

  /// The words without their formatting.
  public var plainText: String {
    switch kind {
    case .softBreak: " "
    case .lineBreak: "\n"
    default: children.reduce(into: text) { $0 += $1.plainText }
    }
  }

  /// The end of a source line, which is shown as a space.
  public static let softBreak: MarkdownInline = MarkdownInline(kind: .softBreak)

  /// A forced new line.
  public static let lineBreak: MarkdownInline = MarkdownInline(kind: .lineBreak)

  /// Plain words.
  public static func text(_ text: String) -> MarkdownInline {
    MarkdownInline(kind: .text, text: text)
  }

  /// A code span.
  public static func code(_ text: String) -> MarkdownInline {
    MarkdownInline(kind: .code, text: text)
  }

  /// Raw HTML, which is shown and never run.
  public static func html(_ text: String) -> MarkdownInline {
    MarkdownInline(kind: .html, text: text)
  }

  /// Emphasised text.
  public static func emphasis(_ children: [MarkdownInline]) -> MarkdownInline {
    MarkdownInline(.emphasis, around: children)
  }

  /// Strongly emphasised text.
  public static func strong(_ children: [MarkdownInline]) -> MarkdownInline {
    MarkdownInline(.strong, around: children)
  }

  /// Text with a line through it.
  public static func strikethrough(_ children: [MarkdownInline]) -> MarkdownInline {
    MarkdownInline(.strikethrough, around: children)
  }

  /// A link.
  public static func link(
    _ children: [MarkdownInline], destination: String, title: String = ""
  ) -> MarkdownInline {
    MarkdownInline(.link, around: children, destination: destination, title: title)
  }

  /// An image, with the words that describe it.
  public static func image(
    _ children: [MarkdownInline], destination: String, title: String = ""
  ) -> MarkdownInline {
    MarkdownInline(.image, around: children, destination: destination, title: title)
  }
}

extension MarkdownInline {
  /// A child that would pass the nesting limit gives up its own formatting and keeps its content.
  init(
    _ kind: Kind, around children: [MarkdownInline], destination: String = "", title: String = ""
  ) {
    let limit: UInt8 = UInt8(MarkdownDocument.nestingLimit)
    let deepest: UInt8 = children.reduce(0) { max($0, $1.height) }
    self.init(
      kind: kind, height: min(deepest + 1, limit),
      children: deepest < limit
        ? children : children.flatMap { $0.height < limit ? [$0] : $0.children },
      destination: destination, title: title)
  }
}
