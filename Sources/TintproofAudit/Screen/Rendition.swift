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
  mutating func apply(_ groups: [[Int?]]) {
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
      case 38: foreground = Self.color(in: group, followedBy: &rest) ?? foreground
      case 48: background = Self.color(in: group, followedBy: &rest) ?? background
      // The underline's colour is read only so that its numbers are not read as codes.
      case 58: _ = Self.color(in: group, followedBy: &rest)
      default: break
      }
    }
  }

  private static func color(in group: [Int?], followedBy rest: inout ArraySlice<[Int?]>)
    -> CellColor?
  {
    var values = Array(group.dropFirst())
    if values.isEmpty {
      let count = rest.first?[0] == 2 ? 4 : 2
      values = rest.prefix(count).map { $0[0] }
      rest = rest.dropFirst(count)
    } else if values.count > 4 {
      values.remove(at: 1)  // ITU-T T.416 puts a colour space before the channels.
    }
    let bytes = values.prefix(4).compactMap { UInt8(exactly: $0 ?? 0) }
    guard bytes.count == min(values.count, 4) else { return nil }
    if bytes.count >= 2, bytes[0] == 5 { return .indexed(bytes[1]) }
    guard bytes.count == 4, bytes[0] == 2 else { return nil }
    return .rgb(Color(red: bytes[1], green: bytes[2], blue: bytes[3]))
  }
}
