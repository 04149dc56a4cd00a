import Tintproof
import TintproofViews

/// The number in a slider or stepper, with the keys and typed answers that change it.
@MainActor
struct BoundedNumber {
  let scale: NumberScale
  let format: (Double) -> String
  private let binding: Binding<Double>

  init(
    _ value: Binding<Double>, in range: ClosedRange<Double>, step: Double?,
    format: ((Double) -> String)?
  ) {
    scale = NumberScale(range, step: step)
    binding = value
    self.format = format ?? scale.text
  }

  init(_ value: Binding<Int>, in range: ClosedRange<Int>, step: Int, format: ((Int) -> String)?) {
    // Values near `Int.max` round up to a `Double` that does not fit in an `Int`.
    func whole(_ number: Double) -> Int { Int(exactly: number.rounded()) ?? range.upperBound }
    self.init(
      Binding(
        get: { Double(value.wrappedValue) },
        set: { value.wrappedValue = min(max(whole($0), range.lowerBound), range.upperBound) }),
      in: Double(range.lowerBound)...Double(range.upperBound), step: Double(max(step, 1)),
      format: { format?(whole($0)) ?? String(whole($0)) })
  }

  /// The bound number, or the nearest in the range.
  var value: Double { scale.clamp(binding.wrappedValue) }
  var text: String { format(value) }

  /// The columns to reserve for the text, so that the layout stays the same when the value changes.
  var textWidth: Int {
    [scale.range.lowerBound, scale.range.upperBound, value].map { format($0).cellWidth }.max() ?? 0
  }

  func set(_ value: Double) {
    if value != binding.wrappedValue { binding.wrappedValue = value }
  }

  func move(by steps: Double) { set(scale.value(steps, stepsFrom: value)) }

  /// Validation and plain mode use the unformatted number.
  var fieldValue: FieldValue {
    .text(scale.text(for: value)) { answer in
      guard let number = Double(typed: answer), scale.range.contains(number) else {
        return .numberBetween.with("min", scale.text(for: scale.range.lowerBound))
          .with("max", scale.text(for: scale.range.upperBound))
      }
      set(scale.nearest(to: number))
      return nil
    }
  }

  func keys(in environment: EnvironmentValues) -> [KeyBinding] {
    let (less, more) = environment.lineArrows
    return [
      KeyBinding([.left, .right], environment.localized(.adjust)),
      KeyBinding([.pageUp, .pageDown], environment.localized(.bigStep), isHint: false),
      KeyBinding([less, "-"]) { move(by: -1) },
      KeyBinding([more, "+", "="]) { move(by: 1) },
      KeyBinding([.shift(less), .pageDown]) { move(by: -scale.bigStep) },
      KeyBinding([.shift(more), .pageUp]) { move(by: scale.bigStep) },
      KeyBinding([.home]) { set(scale.range.lowerBound) },
      KeyBinding([.end]) { set(scale.range.upperBound) },
    ]
  }
}

extension Phrase {
  fileprivate static let adjust: Phrase = Phrase(
    "adjust", es: "ajustar", de: "einstellen", ar: "اضبط", hi: "घटाएँ-बढ़ाएँ")
  fileprivate static let bigStep: Phrase = Phrase(
    "big step", es: "paso grande", de: "großer Schritt", ar: "خطوة كبيرة", hi: "बड़ा कदम")
  fileprivate static let numberBetween: Phrase = Phrase(
    "Enter a number from {min} to {max}.", es: "Escribe un número entre {min} y {max}.",
    de: "Eine Zahl von {min} bis {max} eingeben.", ar: "أدخل رقمًا من {min} إلى {max}.",
    hi: "{min} से {max} तक की संख्या लिखें।")
}
