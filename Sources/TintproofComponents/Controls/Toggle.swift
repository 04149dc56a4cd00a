import Tintproof
import TintproofViews

/// A setting that takes effect at once.
///
/// ```swift
/// Toggle("Deploy on push", isOn: .constant(true))
/// ```
public struct Toggle: Field {
  /// The help, error and rules that its modifiers have set.
  public var options: FieldOptions = FieldOptions()

  private let title: String
  private let isOn: Binding<Bool>

  /// Creates a toggle.
  public init(_ title: String, isOn: Binding<Bool>) {
    (self.title, self.isOn) = (title, isOn)
  }

  public var body: some View {
    FlagRow.field(title, isOn: isOn, options: options, style: Self.style)
  }

  private static let style: FlagRow.Style = FlagRow.Style(
    role: .toggle, values: (.on, .off), hint: .switchOver, keys: [.space, .enter]
  ) { isSet, canvas, _ in
    let marks: [Character] = isSet ? ["━", "━", "●"] : ["○", "─", "─"]
    for (x, mark) in marks.enumerated() {
      canvas.draw(mark: mark, at: Point(x: x, y: 0), stroke: isSet ? .tone(.primary) : .strong)
    }
  }
}
