import Tintproof

/// Text that wraps to fit its width.
///
/// To style part of a line, join texts with `+` or interpolate one in another:
///
/// ```swift
/// Text("Deployed ") + Text("api-gateway").bold() + Text(" 2 min ago").foreground(.muted)
/// ```
///
/// ```swift
/// Text("Deployed \(Text("api-gateway").bold()) to \(3) regions")
/// ```
public struct Text {
  struct Span {
    var text: String
    var ink: Ink?
    var role: TextRole?
    var link: String?
    var attributes: TextAttributes = []

    var isPlain: Bool { ink == nil && role == nil && link == nil && attributes.isEmpty }
  }

  private(set) var spans: [Span]
  private(set) var maximumLines: Int?
  private(set) var alignment: HorizontalAlignment = .leading

  /// Creates text. A line break starts a new line, and a tab moves to the next multiple of eight
  /// columns. Other control characters show as symbols.
  @_disfavoredOverload
  public init(_ text: some StringProtocol) {
    spans = [Span(text: String(text))]
  }

  /// Creates text from a string literal, in which an interpolated ``Text`` keeps its styles.
  public init(_ literal: Literal) {
    spans = literal.spans
  }

  /// The text without its styles.
  public var string: String { spans.map(\.text).joined() }

  var hasLinks: Bool { spans.contains { $0.link != nil } }

  /// One text after another. The line limit and alignment are those of the first.
  public static func + (first: Text, second: Text) -> Text {
    var joined = first
    joined.spans += second.spans
    return joined
  }

  /// Draws the parts that have no ink yet in `ink`.
  public func foreground(_ ink: Ink) -> Text { changingSpans { $0.ink = $0.ink ?? ink } }

  /// Sets the parts that have no style yet in one of the theme's type styles.
  public func textStyle(_ role: TextRole) -> Text { changingSpans { $0.role = $0.role ?? role } }

  /// Makes the text bold.
  public func bold(_ isOn: Bool = true) -> Text { adding(.bold, if: isOn) }

  /// Makes the text italic.
  public func italic(_ isOn: Bool = true) -> Text { adding(.italic, if: isOn) }

  /// Underlines the text.
  public func underline(_ isOn: Bool = true) -> Text { adding(.underline, if: isOn) }

  /// Strikes the text through.
  public func strikethrough(_ isOn: Bool = true) -> Text { adding(.strikethrough, if: isOn) }

  /// Makes the text a link, which Tab stops on. Enter or a click runs the environment's `openLink`.
  public func link(_ destination: String) -> Text {
    foreground(.link).underline().changingSpans { $0.link = destination }
  }

  /// Shows at most `count` lines, and ends in `…` if there is more.
  public func lineLimit(_ count: Int) -> Text {
    var copy = self
    copy.maximumLines = max(count, 1)
    return copy
  }

  /// Aligns the lines with each other.
  public func multilineTextAlignment(_ alignment: HorizontalAlignment) -> Text {
    var copy = self
    copy.alignment = alignment
    return copy
  }

  private func adding(_ attributes: TextAttributes, if isOn: Bool) -> Text {
    isOn ? changingSpans { $0.attributes.formUnion(attributes) } : self
  }

  private func changingSpans(_ change: (inout Span) -> Void) -> Text {
    var copy = self
    for index in spans.indices { change(&copy.spans[index]) }
    return copy
  }
}

extension View {
  /// Sets the ink of the text inside that does not set its own.
  public func foreground(_ ink: Ink) -> some View { environment(\.ink, ink) }

  /// Makes the text inside bold.
  public func bold(_ isOn: Bool = true) -> some View {
    transformEnvironment(if: isOn) { $0.textAttributes.insert(.bold) }
  }
}
