/// A value and its byte range in the file.
struct Written<Value: Sendable>: Sendable {
  let value: Value
  let range: Range<Int>
}

/// A colour as a file gives it.
enum ColorExpression: Sendable, Hashable {
  case literal(CSSColor)
  /// `{name}`
  case alias(String)
  /// An error was already reported, so values that depend on this one need no error of their own.
  case invalid
}

/// The contents of one file, before it is merged with the theme that it extends.
struct Declaration: Sendable {
  /// The colour that the file gives one role.
  struct Assignment: Sendable {
    let role: ColorRole
    let color: Written<ColorExpression>
  }

  /// The colours that the file gives one appearance.
  struct Colors: Sendable {
    var roles: [Assignment] = []
    var ansi: [Written<ColorExpression>]?

    var isEmpty: Bool { roles.isEmpty && ansi == nil }

    subscript(role: ColorRole) -> Written<ColorExpression>? {
      // By index, so that only the match is copied.
      roles.indices.first { roles[$0].role == role }.map { roles[$0].color }
    }
  }

  /// The file's opening brace.
  var start: Range<Int> = 0..<0
  var id: Written<String>?
  var name: String?
  var extends: Written<String>?
  var level: Written<ContrastLevel>?
  var appearances: [Appearance]?
  /// The tones that are not built in, including inherited ones.
  var tones: [Tone] = []
  var palette: [(name: String, color: Written<ColorExpression>)] = []
  var brand: BrandDeclaration?
  /// Whether the file has a `brand`, even one that is ignored.
  var hasBrandKey: Bool = false
  var scales: [(token: ScaleToken, value: TokenValue)] = []
  var icons: [String: String] = [:]
  /// The ANSI colours that the file says are faint on purpose.
  var keptFaintColors: [Color]?
  private var light: Colors = Colors()
  private var dark: Colors = Colors()

  subscript(appearance: Appearance) -> Colors {
    get { appearance == .light ? light : dark }
    set { if appearance == .light { light = newValue } else { dark = newValue } }
  }

  var setsTokens: Bool {
    hasBrandKey || !scales.isEmpty || !icons.isEmpty || !light.isEmpty || !dark.isEmpty
  }
}

extension ColorExpression {
  init(parsing text: String) throws(ColorSyntaxError) {
    let bytes = text.trimmed.utf8
    if bytes.first == UInt8(ascii: "{"), bytes.last == UInt8(ascii: "}") {
      self = .alias(String(decoding: bytes.dropFirst().dropLast(), as: UTF8.self).trimmed)
    } else {
      self = .literal(try CSSColor(parsing: text))
    }
  }
}
