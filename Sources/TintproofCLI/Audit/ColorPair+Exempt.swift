import Tintproof

extension ColorPair {
  /// Disabled text, decoration and shadows on each surface, which need no ratio.
  static let exempt: [ColorPair] =
    Surface.all.map(Ground.surface).flatMap {
      [ColorPair(Ink.disabled, on: $0), ColorPair(Stroke.border, on: $0), .shadow(on: $0)]
    } + [.behindDialog]
}
