/// A value and the bytes of the file that gave it.
struct Written<Value: Sendable>: Sendable {
  let value: Value
  let range: Range<Int>
}

/// A colour as a file gives it.
enum ColorExpression: Sendable, Hashable {
  case literal(CSSColor)
  /// `{name}`
  case alias(String)
  /// It was reported, so what depends on it need not be.
  case invalid
}

/// What one file says, before it is merged with the theme that it extends.
struct Declaration: Sendable {
  /// What it says of one role.
  struct Assignment: Sendable {
    let role: ColorRole
    let color: Written<ColorExpression>
  }

  /// What it says of one appearance.
  struct Side: Sendable {
    var roles: [Assignment] = []
    var ansi: [Written<ColorExpression>]?

    var isEmpty: Bool { roles.isEmpty && ansi == nil }

    subscript(role: ColorRole) -> Written<ColorExpression>? {
      roles.first { $0.role == role }?.color
    }
  }

  /// The file's opening brace.
  var start: Range<Int> = 0..<0
  var id: Written<String>?
  var name: String?
  var extends: Written<String>?
  var level: Written<ContrastLevel>?
  var appearances: [Appearance]?
  /// The tones beyond the six, inherited ones included.
  var tones: [Tone] = []
  var palette: [(name: String, color: Written<ColorExpression>)] = []
  var scales: [(token: ScaleToken, value: TokenValue)] = []
  var icons: [String: String] = [:]
  private var light: Side = Side()
  private var dark: Side = Side()

  subscript(appearance: Appearance) -> Side {
    get { appearance == .light ? light : dark }
    set { if appearance == .light { light = newValue } else { dark = newValue } }
  }

  var setsTokens: Bool {
    !scales.isEmpty || !icons.isEmpty || !light.isEmpty || !dark.isEmpty
  }
}
