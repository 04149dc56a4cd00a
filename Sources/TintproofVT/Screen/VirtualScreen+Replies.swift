import Tintproof

/// Programs wait for these answers, some of them for ever.
extension VirtualScreen {
  /// In bytes, for a program that asks and never reads.
  private static let replyLimit: Int = 1 << 16

  mutating func answer(_ query: ControlSequence) {
    switch (query.marker, query.final, query[0] ?? 0) {
    case (nil, "c", 0): reply("[?62;22c")
    case (">", "c", 0): reply("[>1;10;0c")
    case (nil, "n", 5): reply("[0n")
    case (nil, "n", 6):
      reply("[\(cursor.position.y - addressableRows.lowerBound + 1);\(cursor.position.x + 1)R")
    case (nil, "t", 18): reply("[8;\(size.height);\(size.width)t")
    default: break
    }
  }

  mutating func answer(colorQuery body: [UInt8]) {
    guard let palette else { return }
    let fields = body[...].fields(separator: ";")
    let code = fields[0].number(radix: 10)
    for place in fields.indices.dropFirst() where fields[place].elementsEqual("?".utf8) {
      switch (code, place) {
      case (10, 1): reply(palette.foreground, for: "10")
      case (10, 2), (11, 1):
        wasAskedForBackground = true
        reply(palette.background, for: "11")
      case (4, 2...):
        guard let index = fields[place - 1].number(radix: 10).flatMap(UInt8.init(exactly:))
        else { continue }
        reply(palette[index], for: "4;\(index)")
      default: break
      }
    }
  }

  private mutating func reply(_ color: Color, for slot: String) {
    let channels = [color.red, color.green, color.blue].map {
      String(0x10000 + Int($0) * 0x101, radix: 16).dropFirst()
    }
    reply("]\(slot);rgb:\(channels.joined(separator: "/"))\u{1b}\\")
  }

  private mutating func reply(_ text: String) {
    if palette != nil, replies.count < Self.replyLimit { replies += [0x1b] + text.utf8 }
  }
}
