import Tintproof
import TintproofViews

/// What a terminal draws with: two colours and the attributes, in a form that compares quickly.
struct Pen: Hashable {
  /// The terminal's own colours, and no attributes.
  static let plain: Pen = Pen(CellStyle())

  /// A colour is 0 for the terminal's default, or one of these tags above its number.
  private static let indexedTag: UInt32 = 1 << 24
  private static let rgbTag: UInt32 = 2 << 24
  /// The numbers of Select Graphic Rendition (ECMA-48, 8.3.117).
  private static let attributeCodes: [(attribute: TextAttributes, code: Int)] = [
    (.bold, 1), (.dim, 2), (.italic, 3), (.underline, 4), (.reverse, 7), (.strikethrough, 9),
  ]

  private let foreground: UInt32
  private let background: UInt32
  private let attributes: UInt8
  private let marksSpaces: Bool
  private let isReadable: Bool

  init(_ style: CellStyle) {
    foreground = Self.pack(style.foreground)
    background = Self.pack(style.background)
    attributes = style.attributes.rawValue
    marksSpaces = style.marksSpaces
    isReadable = style.hasReadableForeground
  }

  static func == (first: Pen, second: Pen) -> Bool {
    first.foreground == second.foreground && first.background == second.background
      && first.attributes == second.attributes
  }

  func hash(into hasher: inout Hasher) {
    hasher.combine(UInt64(foreground) << 32 | UInt64(background))
  }

  /// Whether an erase in this pen leaves what its spaces would, on a terminal that erases in colour.
  var canErase: Bool { !marksSpaces }

  /// Whether this pen may write a space that asks for `other`.
  func canDrawSpace(of other: Pen) -> Bool { isReadable ? drawsSpace(like: other) : self == other }

  /// Whether a space looks the same with this pen as with `other`.
  func drawsSpace(like other: Pen) -> Bool {
    marksSpaces || other.marksSpaces ? self == other : background == other.background
  }

  /// The sequence that takes a terminal from `previous`, which differs, to this pen.
  func sequence(after previous: Pen) -> [UInt8] {
    var buffer = EscapeBuffer()
    let resets = self == .plain || previous.attributes & ~attributes != 0
    let base = resets ? .plain : previous
    buffer.beginSequence()
    if resets { buffer.append(parameter: 0) }
    if attributes != base.attributes {
      let added = TextAttributes(rawValue: attributes & ~base.attributes)
      for (attribute, code) in Self.attributeCodes where added.contains(attribute) {
        buffer.append(parameter: code)
      }
    }
    if foreground != base.foreground { Self.write(foreground, base: 30, to: &buffer) }
    if background != base.background { Self.write(background, base: 40, to: &buffer) }
    buffer.endSequence("m")
    return buffer.bytes
  }

  private static func pack(_ color: CellColor) -> UInt32 {
    switch color {
    case .terminalDefault: 0
    case .indexed(let index): indexedTag | UInt32(index)
    case .rgb(let color): rgbTag | UInt32(color.rgb)
    }
  }

  private static func write(_ color: UInt32, base: Int, to buffer: inout EscapeBuffer) {
    let number = Int(color & 0xff_ffff)
    let isRGB = color & rgbTag != 0
    if color == 0 { return buffer.append(parameter: base + 9) }
    if !isRGB, number < 16 { return buffer.append(parameter: base + number % 8 + number / 8 * 60) }
    buffer.append(parameter: base + 8)
    buffer.append(parameter: isRGB ? 2 : 5)
    if isRGB {
      buffer.append(parameter: number >> 16)
      buffer.append(parameter: number >> 8 & 0xff)
    }
    buffer.append(parameter: number & 0xff)
  }
}

extension CellStyle {
  /// Whether a space shows more than the background.
  var marksSpaces: Bool { !attributes.isDisjoint(with: [.underline, .reverse, .strikethrough]) }

  /// Some terminals draw their cursor in the foreground colour, even on a space.
  var hasReadableForeground: Bool {
    if let pair { return pair.requiredRatio(at: .aa) != nil }
    return foreground != background || foreground == .terminalDefault
  }
}
