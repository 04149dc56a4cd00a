import Tintproof
import TintproofViews

/// One thing that a terminal sent.
package enum Input: Hashable, Sendable {
  /// What the person did.
  case event(Event)
  /// The answer to an OSC 4, 10 or 11 query.
  case color(Color, of: ColorSlot)
  /// A mode 2031 report: the terminal's colours have changed.
  case appearance(Appearance)
  /// The answer to DA1. Every terminal gives one, so it marks the end of earlier answers.
  case deviceAttributes

  /// One of a terminal's own colours.
  package enum ColorSlot: Hashable, Sendable {
    case foreground, background
    case palette(UInt8)
  }

  package static func key(_ key: Key) -> Input { .event(.key(key)) }
}
