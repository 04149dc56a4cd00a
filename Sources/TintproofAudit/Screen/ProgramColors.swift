import Tintproof
import TintproofViews

/// The changes that a program has made to the terminal's colours.
struct ProgramColors: Equatable {
  /// An entry of the terminal's palette.
  enum Slot: Hashable {
    case foreground, background
    case indexed(UInt8)
  }

  var slots: [Slot: Color] = [:]
  /// Reverse video mode (DECSCNM), in which the two default colours change places.
  var swapsDefaults: Bool = false

  mutating func resetIndexedColors() {
    slots = slots.filter { $0.key == .foreground || $0.key == .background }
  }

  /// Whether going on to `next` changes again something that has changed since `earlier`.
  func changesTwice(since earlier: ProgramColors, goingTo next: ProgramColors) -> Bool {
    (swapsDefaults != earlier.swapsDefaults && swapsDefaults != next.swapsDefaults)
      || [slots.keys, next.slots.keys].joined().contains {
        slots[$0] != next.slots[$0] && slots[$0] != earlier.slots[$0]
      }
  }

  /// The key under which text is counted while these colours apply.
  func applied(to key: TextTally.Key) -> TextTally.Key {
    guard swapsDefaults || !slots.isEmpty else { return key }
    var rendition = key.rendition
    if swapsDefaults {
      // These two steps cancel out, except for a default colour.
      (rendition.foreground, rendition.background) = (rendition.background, rendition.foreground)
      rendition.attributes.formSymmetricDifference(.reverse)
    }
    return TextTally.Key(
      rendition: rendition, kind: key.kind,
      redefinedForeground: color(of: rendition.foreground, default: .foreground),
      redefinedBackground: color(of: rendition.background, default: .background))
  }

  private func color(of requested: CellColor, default slot: Slot) -> Color? {
    switch requested {
    case .terminalDefault: slots[slot]
    case .indexed(let index): slots[.indexed(index)]
    case .rgb: nil
    }
  }
}
