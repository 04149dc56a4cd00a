/// What ``CodeScanner`` carries from one line to the next.
struct ScannerState: Hashable {
  /// A region that has been opened and not yet closed.
  struct Frame: Hashable {
    var region: SyntaxRegion
    /// How many `#` signs must follow the closing marker.
    var fence: Int = 0
    /// How many nested comments, or brackets in code, are open inside it.
    var depth: Int = 0
    /// How many shell `case` statements are open inside it. Their patterns end with a lone `)`.
    var openCases: Int = 0
    /// What closes the region, if the code chose that itself.
    var terminator: Terminator?
  }

  enum Terminator: Hashable {
    /// The last line of a here-document.
    case line(WordHash, allowsTabs: Bool)
    /// The `tag` of SQL's `$tag$`.
    case dollarTag(WordHash)
  }

  /// As much about the last token as the next one needs.
  enum Token: Hashable {
    /// An operator, a keyword or nothing. A value comes next or, in a shell, a command.
    case `operator`
    /// `(`, `{` or a comma. A value comes next, and it may have a label.
    case separator
    /// A name, a literal or a closing bracket.
    case value
    /// The dot before a member's name.
    case dot
    /// A keyword such as `func`, and the kind of the name after it.
    case declaration(SyntaxSpan.Kind)
    /// SQL's `AS` or `DO`. Dollar quotes after it hold code.
    case beforeBody
  }

  /// A YAML scalar that goes on for as long as lines are indented.
  enum Scalar: Hashable {
    case plain
    /// A `|` or `>` scalar, and the indentation of its text once that is known.
    case block(indentation: Int?)
  }

  /// Interpolations inside more regions than this are read as text. A view saves a state for many
  /// lines, so a state must stay small.
  static let nestingLimit: Int = 64

  /// The open regions, outermost first.
  var frames: [Frame] = []
  var previous: Token = .operator
  /// Whether the last line ended with a backslash.
  var isContinued: Bool = false
  /// How many arrays and inline tables are open in TOML or YAML.
  var collectionDepth: Int = 0
  /// The column of the YAML key or dash that owns the next value.
  var parentColumn: Int = -1
  var scalar: Scalar?
  /// The tag of the dollar quotes around the body of an SQL function.
  var bodyTag: WordHash?
}
