import Tintproof

/// What a cell is drawn with, in roles. Each case but `swatch` maps to a pair that is checked or
/// exempt, which is what keeps every screen readable.
enum Paint: Equatable {
  case ink(Ink)
  case stroke(Stroke)
  /// Part of a cell in the colour of another ground, such as the end cap of a button.
  case edge(Ground)
  case shadow
  case behindDialog
  case swatch(Color)

  func pair(on ground: Ground) -> ColorPair? {
    switch self {
    case .ink(let ink): ColorPair(ink, on: ground)
    case .stroke(let stroke): ColorPair(stroke, on: ground)
    case .edge(let inner): .edge(of: inner, on: ground)
    case .shadow: .shadow(on: ground)
    case .behindDialog: .behindDialog
    case .swatch: nil
    }
  }
}
