import TintproofUI

/// The knobs of a "Try it" example. Asking for one shows it, and gives its present setting.
///
/// Name each knob as the parameter or modifier that it stands for, and ask for the same ones
/// every time.
@MainActor
public final class Knobs {
  /// Where a person has left the knobs, by name.
  struct Positions {
    var texts: [String: String] = [:]
    var indexes: [String: Int] = [:]
  }

  struct Knob {
    enum Input {
      case text(Binding<String>)
      case choice(titles: [String], index: Binding<Int>)
    }

    let name: String
    let input: Input
  }

  private let positions: Binding<Positions>
  private(set) var asked: [Knob] = []

  init(_ positions: Binding<Positions>) {
    self.positions = positions
  }

  /// A line of text to type.
  public func text(_ name: String, _ initial: String) -> KnobSetting<String> {
    let text = Binding(
      get: { [positions] in positions.wrappedValue.texts[name] ?? initial },
      set: { [positions] in positions.wrappedValue.texts[name] = $0 })
    asked.append(Knob(name: name, input: .text(text)))
    return KnobSetting(
      name: name, value: text.wrappedValue, literal: text.wrappedValue.swiftLiteral)
  }

  /// One of some static members, numbers or Booleans.
  ///
  /// - Parameters:
  ///   - name: The parameter or modifier that the knob stands for.
  ///   - standard: The component's default, which the code leaves out.
  ///   - others: The values to offer. The default goes first if it is not among them.
  ///   - initial: Where the knob starts, if not at the default.
  ///   - title: A value as Swift spells it, without the leading dot.
  public func choice<Value: Equatable>(
    _ name: String, default standard: Value, among others: [Value], initial: Value? = nil,
    title: (Value) -> String = { "\($0)" }
  ) -> KnobSetting<Value> {
    let values = others.contains(standard) ? others : [standard] + others
    let start = values.firstIndex(of: initial ?? standard) ?? 0
    let index = Binding(
      get: { [positions] in min(positions.wrappedValue.indexes[name] ?? start, values.count - 1) },
      set: { [positions] in positions.wrappedValue.indexes[name] = $0 })
    asked.append(Knob(name: name, input: .choice(titles: values.map(title), index: index)))
    let value = values[index.wrappedValue]
    let spelling = title(value)
    let isMember = spelling.first?.isLetter == true && !["true", "false", "nil"].contains(spelling)
    return KnobSetting(
      name: name, value: value, literal: isMember ? ".\(spelling)" : spelling,
      isDefault: value == standard)
  }

  /// One of `values`, or the default, `nil`.
  public func optional<Value: Equatable>(
    _ name: String, among values: [Value], initial: Value? = nil,
    title: (Value) -> String = { "\($0)" }
  ) -> KnobSetting<Value?> {
    choice(name, default: Value?.none, among: values, initial: .some(initial)) {
      $0.map(title) ?? "nil"
    }
  }

  /// A Boolean whose default is `false`.
  public func flag(_ name: String) -> KnobSetting<Bool> {
    choice(name, default: false, among: [true])
  }
}
