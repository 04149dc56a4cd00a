import Tintproof
import TintproofFormats
import TintproofVT

/// What a control string (OSC, DCS or APC) asks for, as far as it affects the screen.
enum StringCommand {
  /// A nil colour gives the slot back to the terminal.
  case setColor(ProgramColors.Slot, Color?)
  case resetIndexedColors
  case queryColor(ProgramColors.Slot)
  case unsupported(BlindSpot.Cause)

  static func list(in string: OutputParser.ControlString) -> [StringCommand] {
    let body = string.body[...]
    // A terminal hides everything up to the terminator. tmux wraps other commands in a string.
    let hidesText = !string.isTerminated && !body.isEmpty && !body.starts(with: "tmux;".utf8)
    let commands: [StringCommand] =
      switch string.introducer {
      case "]": operatingSystemCommands(in: body, isTruncated: string.isTruncated)
      case "P" where isSixelOrReGIS(body), "_" where isKittyImage(body): [.unsupported(.image)]
      default: []
      }
    return hidesText ? commands + [.unsupported(.unterminatedString)] : commands
  }

  private static func isSixelOrReGIS(_ body: ArraySlice<UInt8>) -> Bool {
    body.first { !"0123456789;".utf8.contains($0) }.map("pq".utf8.contains) ?? false
  }

  /// The actions `q` and `d` only ask about images, or delete them.
  private static func isKittyImage(_ body: ArraySlice<UInt8>) -> Bool {
    let keys = body.dropFirst().prefix { $0 != UInt8(ascii: ";") }.fields(separator: ",")
    return body.first == UInt8(ascii: "G")
      && !keys.contains { $0.elementsEqual("a=q".utf8) || $0.elementsEqual("a=d".utf8) }
  }

  private static func operatingSystemCommands(in body: ArraySlice<UInt8>, isTruncated: Bool)
    -> [StringCommand]
  {
    let name = body.prefix { $0 != UInt8(ascii: ";") }
    let rest = body[name.endIndex...].dropFirst()
    var fields: [ArraySlice<UInt8>] { rest.fields(separator: ";") }
    func begins(_ prefixes: String...) -> Bool { prefixes.contains { rest.starts(with: $0.utf8) } }
    switch name.number(radix: 10) {
    case 4 where isTruncated, 104 where isTruncated: return [.unsupported(.malformedSequence)]
    case 4: return indexedColors(in: fields)
    // Each further value goes to the next slot. Those after 11 are not for text.
    case 10: return zip([.foreground, .background], fields).map(StringCommand.init)
    case 11: return zip([.background], fields).map(StringCommand.init)
    case 104 where rest.isEmpty: return [.resetIndexedColors]
    case 104: return fields.compactMap(slot).map { .setColor($0, nil) }
    case 110: return [.setColor(.foreground, nil)]
    case 111: return [.setColor(.background, nil)]
    // xterm's colours for bold and the like, then the commands of kitty, iTerm2 and Linux.
    case 5 where rest.last != UInt8(ascii: "?"),
      21 where fields.contains { $0.last != UInt8(ascii: "?") },
      1337 where begins("SetColors=", "SetProfile="), nil where name.first == UInt8(ascii: "P"):
      return [.unsupported(.paletteCommand)]
    case 1337 where begins("File=", "MultipartFile=", "SetBackgroundImageFile="):
      return [.unsupported(.image)]
    // kitty's text in other sizes. Programs test for it with a space.
    case 66 where fields.dropFirst().joined().contains { $0 != 0x20 }:
      return [.unsupported(.drawingCommand)]
    // A title or a link has one line, so this one ran on to the terminator of something else.
    case 0, 1, 2, 8, nil: return body.contains(0x0a) ? [.unsupported(.unterminatedString)] : []
    default: return []
    }
  }

  private static func indexedColors(in fields: [ArraySlice<UInt8>]) -> [StringCommand] {
    stride(from: 0, to: fields.count - 1, by: 2).compactMap { index in
      let value = fields[index + 1]
      if let slot = slot(fields[index]) { return StringCommand(slot, value: value) }
      return value.elementsEqual("?".utf8) ? nil : .unsupported(.paletteCommand)
    }
  }

  private static func slot(_ digits: ArraySlice<UInt8>) -> ProgramColors.Slot? {
    digits.number(radix: 10).flatMap(UInt8.init(exactly:)).map { .indexed($0) }
  }

  private init(_ slot: ProgramColors.Slot, value: ArraySlice<UInt8>) {
    let text = String(decoding: value, as: UTF8.self)
    if text == "?" {
      self = .queryColor(slot)
    } else if let color = Color(x11: text, padsHex: true) {
      self = .setColor(slot, color)
    } else {
      self = .unsupported(.colorNotation)
    }
  }
}
