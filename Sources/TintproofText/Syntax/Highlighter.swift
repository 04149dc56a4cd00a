/// Finds the keywords, strings and comments in code.
///
/// Code is read a line at a time, so that a view can highlight only the lines that it shows.
///
/// Conform to it to add a language, or to plug in another parser such as tree-sitter.
///
/// ```swift
/// struct HashComments: Highlighter {
///   var initialState: Void { () }
///
///   func spans(in line: Substring, state: inout Void) -> [SyntaxSpan] {
///     line.hasPrefix("#") ? [SyntaxSpan(.comment, range: 0..<line.utf8.count)] : []
///   }
/// }
/// ```
public protocol Highlighter: Sendable {
  /// What one line tells the next, such as that a comment is still open.
  associatedtype State: Sendable

  /// The state at the start of a file.
  var initialState: State { get }

  /// The parts of `line` to colour, in order. The line has no line break.
  func spans(in line: Substring, state: inout State) -> [SyntaxSpan]
}

/// A token in a line of code, such as a keyword or a string. A ``Highlighter`` returns these.
///
/// ```swift
/// let keyword = SyntaxSpan(.keyword, range: 0..<3)  // The "let" of "let port = 443"
/// ```
public struct SyntaxSpan: Hashable, Sendable {
  /// Its UTF-8 offsets from the start of the line.
  public var range: Range<Int>
  /// What it is.
  public var kind: Kind

  /// Creates a span.
  public init(_ kind: Kind, range: Range<Int>) {
    self.kind = kind
    self.range = range
  }

  /// What a part of a line is. Each kind has a syntax role of the same name in the theme.
  public struct Kind: Hashable, Sendable {
    private let id: UInt8

    /// A keyword.
    public static var keyword: Kind { Kind(id: 0) }
    /// A string or a character.
    public static var string: Kind { Kind(id: 1) }
    /// A number or a constant.
    public static var number: Kind { Kind(id: 2) }
    /// A comment.
    public static var comment: Kind { Kind(id: 3) }
    /// The name of a function.
    public static var function: Kind { Kind(id: 4) }
    /// The name of a type.
    public static var type: Kind { Kind(id: 5) }
    /// A property, a key or an attribute.
    public static var property: Kind { Kind(id: 6) }
    /// An operator.
    public static var `operator`: Kind { Kind(id: 7) }
  }
}
