import Tintproof

extension View {
  /// Draws the view in another theme or appearance than the rest of the screen.
  ///
  /// The ground behind the view is painted again in that theme, so that no pair mixes two themes.
  public func theme(_ theme: Theme? = nil, appearance: Appearance? = nil) -> some View {
    restyled {
      StyleSheet(
        theme: theme ?? $0.theme, appearance: appearance ?? $0.appearance, depth: $0.depth,
        vision: $0.vision, terminalBackground: $0.terminalBackground)
    }
  }

  /// Shows how the view looks with fewer colours, or to someone with another colour vision.
  /// A depth above the terminal's own has no effect.
  public func simulating(depth: ColorDepth? = nil, vision: ColorVision? = nil) -> some View {
    restyled { sheet in
      StyleSheet(
        theme: sheet.theme, appearance: sheet.appearance,
        depth: sheet.depth.limited(to: depth ?? sheet.depth),
        vision: vision ?? sheet.vision, terminalBackground: sheet.terminalBackground)
    }
  }

  private func restyled(_ change: @escaping (StyleSheet) -> StyleSheet) -> some View {
    drawing { canvas, content, _ in content.draw(on: canvas.painted(canvas.ground)) }
      .transformEnvironment { $0.styleSheet = change($0.styleSheet) }
  }
}
