import Tintproof
import TintproofViews

extension Canvas {
  var lastColumn: Rect { Rect(x: size.width - 1, y: 0, width: 1, height: size.height) }

  /// Paints `fill` with half a row of it above and below, and returns the whole rows between. The
  /// corners are square, because block glyphs cannot draw round ones.
  func drawHalfBlockFill(of fill: Ground) -> Canvas {
    self.fill(Rect(x: 0, y: 0, width: size.width, height: 1), with: "▄", edgeOf: fill)
    self.fill(Rect(x: 0, y: size.height - 1, width: size.width, height: 1), with: "▀", edgeOf: fill)
    return inset(by: Insets(columns: 0, rows: 1)).painted(fill)
  }

  /// The surface for a control with no tone: the one whose colour differs most from this ground. It
  /// is `nil` without colour.
  func neutralFill(in environment: EnvironmentValues) -> Ground? {
    let colors = environment.colors
    let behind = colors[ground.role]
    return Surface.all.map(Ground.surface).filter(shows)
      .max { behind.distance(to: colors[$0.role]) < behind.distance(to: colors[$1.role]) }
  }

  /// The surface for a container: one level above this ground. It is `nil` without colour.
  var containerFill: Ground? {
    let next: Ground = ground == .surface(.surface) ? .surface(.raised) : .surface(.surface)
    return shows(next) ? next : nil
  }
}
