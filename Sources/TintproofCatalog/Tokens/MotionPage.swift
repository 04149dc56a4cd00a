import TintproofUI

extension CatalogPage {
  static let motion: CatalogPage = CatalogPage(
    "tokens/motion", title: "Motion",
    summary: "The milliseconds in one step of an animation.",
    examples: [
      Example("This theme") {
        Themed { environment in
          let motion = environment.theme.motion
          VStack {
            TokenRow(path: "motion.fast") { Runner(step: motion.fast) }
            TokenRow(path: "motion.normal") { Runner(step: motion.normal) }
            TokenRow(path: "motion.slow") { Runner(step: motion.slow) }
            TokenRow(path: "motion.spinner") { Spinner("Building") }
          }
          Text("With reduced motion, all of them hold still.").textStyle(.caption)
        }
      },
      Example(
        "Spinners",
        code: """
          var theme = Theme.standard
          theme.motion.spinner = .arc
          theme.motion.fast = .milliseconds(120)
          """
      ) {
        Flow(spacing: .lg) {
          ForEach(SpinnerStyle.allCases, id: \.self) { style in
            Spinner(style.rawValue).changingTheme { $0.motion.spinner = style }
          }
        }
      },
      .inFile("motion", "fast", "normal", "slow", "spinner"),
    ])
}

/// A dot that moves one cell in each step.
private struct Runner: CanvasView {
  let step: Duration

  private static let length: Int = 20

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: Self.length, height: 1)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let x = canvas.animationStep(every: step, in: context) % Self.length
    canvas.fill(canvas.bounds, with: "·", stroke: .strong)
    canvas.draw(mark: "●", at: Point(x: x, y: 0), stroke: .tone(.primary))
  }
}
