import Tintproof
import TintproofViews

/// Shows the progress of some work, or only that it is running.
///
/// ```swift
/// ProgressBar("Uploading", value: 0.62)
/// ProgressBar("Waiting for a runner", value: nil)
/// ```
public struct ProgressBar: CanvasView {
  private let title: String
  private let fraction: Double?
  private let tone: Tone

  /// Creates a bar as wide as its container. `value` runs from 0 to `total`, and is `nil` while the
  /// length of the work is unknown.
  public init(_ title: String = "", value: Double?, total: Double = 1, tone: Tone = .primary) {
    self.title = title
    self.tone = tone
    fraction = value.map { $0 / total > 0 ? min($0 / total, 1) : 0 }
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: max(title.cellWidth + 7, 20), height: title.isEmpty ? 1 : 2)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible(minimum: 8) : .content
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    // Round down, so that only finished work shows 100%. The epsilon stops floating-point error
    // from showing 0.29 as 28%.
    let percent = fraction.map { "\(Int($0 * 100 + 1e-9))%" }
    let value = percent ?? context.environment.localized(.busy)
    canvas.addControl(Control(.progress, label: title, value: value))

    let icon = Icon(status: tone)?.glyph(in: context.environment)
    let figure = [icon.map(String.init), percent].compactMap(\.self).joined(separator: " ")
    canvas[row: 0].draw(figure, alignment: .trailing, ink: .muted)
    let reserved = (percent == nil ? 0 : 5) + (icon == nil ? 0 : 2)
    let lead = canvas[row: 0].inset(by: Insets(trailing: reserved))
    lead.draw(title, alignment: .leading)
    drawBar(on: title.isEmpty ? lead : canvas[row: 1], in: context)
  }

  private func drawBar(on canvas: Canvas, in context: ViewContext) {
    let (done, track): (Mark, Mark) =
      switch context.theme.components.progressStyle {
      case .block: (.blockFill, .blockTrack)
      case .segments: (.segmentFill, .segmentTrack)
      default: (.progressFill, .progressTrack)
      }
    canvas.fill(canvas.bounds, with: track, stroke: .border)
    canvas.fill(filledPart(of: canvas, in: context), with: done, stroke: .tone(tone))
  }

  private func filledPart(of canvas: Canvas, in context: ViewContext) -> Rect {
    let width = canvas.size.width
    if let fraction {
      return Rect(
        x: 0, y: 0, width: max(Int(Double(width) * fraction), fraction > 0 ? 1 : 0), height: 1)
    }
    // A quarter of the bar moves back and forth. It starts in the middle, so that it does not look
    // like 25% when motion is reduced.
    let length = max(width / 4, 1)
    let step = canvas.animationStep(every: context.theme.motion.fast / 2, in: context)
    let travel = max(width - length, 1)
    return Rect(
      x: travel - abs((step + travel / 2) % (2 * travel) - travel), y: 0, width: length, height: 1)
  }
}
