import Tintproof
import TintproofViews

/// A terminal's graphic rendition (SGR): the colours and attributes of a cell.
package struct Rendition: Hashable, Sendable {
  package var foreground: CellColor = .terminalDefault
  package var background: CellColor = .terminalDefault
  package var attributes: TextAttributes = []
  package var isConcealed: Bool = false

  package init() {}

  package var isReversed: Bool { attributes.contains(.reverse) }
  package var isDim: Bool { attributes.contains(.dim) }

  /// The rendition without the attributes that leave its colours alone.
  var colorsOnly: Rendition {
    var rendition = self
    rendition.attributes.formIntersection([.reverse, .dim])
    return rendition
  }

  /// The rendition of erased cells, which keep only the background colour.
  var erased: Rendition {
    var rendition = Rendition()
    rendition.background = background
    return rendition
  }

  /// Applies Select Graphic Rendition (ECMA-48, 8.3.117).
  ///
  /// - Returns: Whether every colour could be read.
  mutating func apply(_ groups: [[Int?]]) -> Bool {
    var isUnderstood = true
    var rest = groups[...]
    while let group = rest.popFirst() {
      let code = group[0] ?? 0
      switch code {
      case 0: self = Rendition()
      case 1: attributes.insert(.bold)
      case 2: attributes.insert(.dim)
      case 3: attributes.insert(.italic)
      case 4 where group.dropFirst().first == 0, 24: attributes.remove(.underline)
      case 4, 21: attributes.insert(.underline)
      case 7: attributes.insert(.reverse)
      case 9: attributes.insert(.strikethrough)
      case 22: attributes.subtract([.bold, .dim])
      case 23: attributes.remove(.italic)
      case 27: attributes.remove(.reverse)
      case 29: attributes.remove(.strikethrough)
      case 8, 28: isConcealed = code == 8
      case 30...37: foreground = .indexed(UInt8(code - 30))
      case 40...47: background = .indexed(UInt8(code - 40))
      case 90...97: foreground = .indexed(UInt8(code - 82))
      case 100...107: background = .indexed(UInt8(code - 92))
      case 39: foreground = .terminalDefault
      case 49: background = .terminalDefault
      case 38, 48:
        guard let color = Self.color(in: group, followedBy: &rest) else {
          isUnderstood = false
          continue
        }
        if code == 38 { foreground = color } else { background = color }
      // The underline's colour is read only so that its numbers are not read as codes.
      case 58: _ = Self.color(in: group, followedBy: &rest)
      default: break
      }
    }
    return isUnderstood
  }

  private static func color(in group: [Int?], followedBy rest: inout ArraySlice<[Int?]>)
    -> CellColor?
  {
    // The values follow colons within the group, or semicolons after it.
    var values = group.dropFirst()
    func next() -> UInt8? {
      let value = group.count > 1 ? values.popFirst() : rest.popFirst().map { $0[0] }
      return value.flatMap { UInt8(exactly: $0 ?? 0) }
    }
    switch next() {
    case 5: return next().map(CellColor.indexed)
    case 2:
      // ITU-T T.416 puts a colour space before the channels.
      if values.count > 3 { values.removeFirst() }
      guard case (let red?, let green?, let blue?) = (next(), next(), next()) else { return nil }
      return .rgb(Color(red: red, green: green, blue: blue))
    default: return nil
    }
  }
}
