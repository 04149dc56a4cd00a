import Tintproof
import TintproofViews

/// A small picture named for what it means, in each of the three glyph sets.
///
/// An icon is a view, and takes the ink of the text around it. A theme can replace one by name.
///
/// ```swift
/// HStack { Icon.success.foreground(.tone(.success)); Text("Deployed") }
/// ```
public struct Icon: Hashable, Sendable {
  /// The key under `icons` in a theme file.
  public let name: String

  private let nerdFont: Character?
  private let unicode: Character?
  private let ascii: Character

  /// Creates an icon. A set that has no glyph falls back to the next plainer one.
  public init(
    _ name: String, nerdFont: Character? = nil, unicode: Character? = nil, ascii: Character
  ) {
    (self.name, self.nerdFont, self.unicode, self.ascii) = (name, nerdFont, unicode, ascii)
  }

  /// The glyph to draw: the theme's own if the terminal can show it, else that of the glyph set.
  @MainActor
  public func glyph(in environment: EnvironmentValues) -> Character {
    let isASCII = environment.glyphSet == .ascii
    // Components keep one cell for an icon.
    if let own = environment.theme.icon(named: name), own.cellWidth == 1, own.isASCII || !isASCII {
      return own
    }
    if isASCII { return ascii }
    return (environment.glyphSet == .nerdFont ? nerdFont : nil) ?? unicode ?? ascii
  }
}

extension Icon: CanvasView {
  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: 1, height: 1)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    canvas.draw(mark: glyph(in: context.environment), ink: context.environment.ink)
  }
}
