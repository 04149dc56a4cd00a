import Tintproof
import TintproofViews

/// Draws the rows of one ``Markdown`` view.
@MainActor
struct MarkdownPainter {
  private let theme: Theme
  private var links: LinkPainter

  init(context: ViewContext) {
    theme = context.theme
    links = LinkPainter(context: context, hintsAddresses: true)
  }

  mutating func draw(_ row: MarkdownRow, on canvas: Canvas) {
    // The innermost ground so far, and the column at which it starts.
    var ground = canvas
    var origin = 0
    for ornament in row.ornaments.reversed() {
      let width = max(canvas.size.width - ornament.x - ornament.trailing, 0)
      let place = ground[Rect(x: ornament.x - origin, y: 0, width: width, height: 1)]
      guard let painted = draw(ornament.kind, on: place) else { continue }
      ground = painted
      origin = ornament.x
    }
    for segment in row.segments {
      let x = segment.x - origin
      let width = max(min(segment.width, ground.size.width - x), 0)
      draw(segment, on: ground[Rect(x: x, y: 0, width: width, height: 1)].leftToRight)
    }
  }

  /// Returns the canvas for what is inside, if the ornament paints a ground.
  private func draw(_ ornament: MarkdownRow.Ornament.Kind, on canvas: Canvas) -> Canvas? {
    switch ornament {
    case .marker(let text, let ink):
      canvas.draw(text, ink: ink)
    case .quoteBar:
      canvas.draw(mark: .sideBar, stroke: .strong)
    case .alert(let tone):
      let tinted = canvas.painted(.surface(.tint(tone)))
      tinted.draw(mark: .sideBar, stroke: .tone(tone))
      return tinted
    case .rule:
      canvas.drawLine(along: .horizontal, style: theme.border.divider)
    case .accent(let width):
      canvas.fill(
        Rect(x: 0, y: 0, width: width, height: 1), with: .titleRule, stroke: .tone(.primary))
    case .tableRule(let width, let isStrong):
      canvas[Rect(x: 0, y: 0, width: width, height: 1)].drawLine(
        along: .horizontal, style: isStrong ? theme.border.container : theme.border.divider,
        stroke: isStrong ? .strong : .border)
    case .panel(let part, let hasSides):
      return drawPanel(part, hasSides: hasSides, on: canvas)
    }
    return nil
  }

  /// A surface with half a row above and below, or an outline where surfaces do not show.
  private func drawPanel(_ part: MarkdownRow.PanelPart, hasSides: Bool, on canvas: Canvas)
    -> Canvas?
  {
    let surfaces: [Ground] = [.surface(.surface), .surface(.raised), .surface(.background)]
    if let fill = surfaces.first(where: canvas.shows) {
      guard part != .middle else { return canvas.painted(fill) }
      canvas.fill(canvas.bounds, with: part == .top ? "▄" : "▀", edgeOf: fill)
    } else if hasSides {
      // The canvas clips this box of three rows to the one that is wanted.
      canvas[Rect(x: 0, y: -part.rawValue, width: canvas.size.width, height: 3)]
        .drawBorder(theme.border.container, corners: theme.radius.container)
    } else if part != .middle {
      canvas.drawLine(along: .horizontal, style: theme.border.container)
    }
    return nil
  }

  private mutating func draw(_ segment: MarkdownRow.Segment, on canvas: Canvas) {
    let (line, columns) = (segment.line, segment.part.columns)
    line.styled.draw(segment.part, on: canvas)
    for link in segment.links {
      let start = line.text.column(at: link.bytes.lowerBound)
      let shown = (start..<line.text.column(at: link.bytes.upperBound)).clamped(to: columns)
      let place = Rect(
        x: shown.lowerBound - columns.lowerBound, y: 0, width: shown.count, height: 1)
      var label = ""
      line.text.forEachPiece(in: shown) { piece, _ in label += piece }
      let linked = links.addLink(to: link.destination, label: label, on: canvas[place]).canvas
      line.styled.draw(LineRow(columns: shown), on: linked)
    }
  }
}
