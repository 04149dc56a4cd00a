extension Text {
  /// A string literal that may interpolate styled text. You write the literal, never this type.
  ///
  /// It interpolates only text, strings, numbers and Booleans. A literal with any other value is
  /// built as a `String`, so that an app's own `appendInterpolation` methods still apply.
  public struct Literal: ExpressibleByStringInterpolation, StringInterpolationProtocol {
    private(set) var spans: [Span]

    @_documentation(visibility: internal)
    public init(stringLiteral text: String) {
      spans = [Span(text: text)]
    }

    @_documentation(visibility: internal)
    public init(stringInterpolation: Literal) {
      self = stringInterpolation
    }

    @_documentation(visibility: internal)
    public init(literalCapacity: Int, interpolationCount: Int) {
      spans = []
    }

    @_documentation(visibility: internal)
    public mutating func appendLiteral(_ text: String) {
      // Text with a single span is drawn on a faster path.
      if spans.last?.isPlain == true {
        spans[spans.count - 1].text += text
      } else {
        spans.append(Span(text: text))
      }
    }

    @_documentation(visibility: internal)
    public mutating func appendInterpolation(_ text: Text) {
      spans += text.spans
    }

    @_documentation(visibility: internal)
    public mutating func appendInterpolation(_ value: some LosslessStringConvertible) {
      appendLiteral(value.description)
    }
  }
}

extension DefaultStringInterpolation {
  /// Adds the characters of `text`. A `String` cannot hold its styles.
  @available(
    *, deprecated,
    message: """
      this makes a String, which drops the styles; write text.string, or join texts with +
      """
  )
  @_documentation(visibility: internal)
  public mutating func appendInterpolation(_ text: Text) {
    appendLiteral(text.string)
  }

  /// Adds a description of `view`, which is never what is wanted.
  @available(*, deprecated, message: "only Text can go inside text; put other views in an HStack")
  @_documentation(visibility: internal)
  public mutating func appendInterpolation(_ view: some View) {
    appendLiteral(String(describing: view))
  }

  /// Adds the description that a view gives itself. Without this, such a view would be ambiguous.
  @_documentation(visibility: internal)
  public mutating func appendInterpolation(_ view: some View & CustomStringConvertible) {
    appendLiteral(view.description)
  }
}
