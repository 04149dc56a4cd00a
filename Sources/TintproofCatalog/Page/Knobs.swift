import TintproofUI

/// The knobs of a "Try it" example. Each method adds a knob, and returns its current setting.
///
/// Name each knob as the parameter or modifier that it stands for, and add the same knobs
/// every time.
@MainActor
public final class Knobs {
  /// The values that the person has set, by the knob's name.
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
  private(set) var all: [Knob] = []

  init(_ positions: Binding<Positions>) {
    self.positions = positions
  }

  /// A line of text to type.
  public func text(_ name: String, _ initial: String) -> KnobSetting<String> {
    let text = Binding(
      get: { [positions] in positions.wrappedValue.texts[name] ?? initial },
      set: { [positions] in positions.wrappedValue.texts[name] = $0 })
    all.append(Knob(name: name, input: .text(text)))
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
    all.append(Knob(name: name, input: .choice(titles: values.map(title), index: index)))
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

/// A knob's current value, both for the live component and as Swift for the code sample.
public struct KnobSetting<Value> {
  let name: String
  /// The value.
  public let value: Value
  /// The value in Swift, such as `"Deploy"` or `.large`.
  public let literal: String
  var isDefault: Bool = false

  /// The setting as an argument, such as `size: .large`, or `nil` at the default.
  public var argument: String? { isDefault ? nil : "\(name): \(literal)" }

  /// The setting as a modifier, such as `.size(.large)` or `.striped()`, or `nil` at the default.
  public var modifier: String? {
    isDefault ? nil : ".\(name)(\(literal == "true" ? "" : literal))"
  }
}

extension String {
  /// The text as a Swift string literal, with invisible characters escaped.
  var swiftLiteral: String {
    let escaped = unicodeScalars.map { scalar -> String in
      switch (scalar, scalar.properties.generalCategory) {
      case ("\"", _), ("\\", _): "\\\(scalar)"
      case ("\t", _): "\\t"
      case (_, .control), (_, .format), (_, .lineSeparator), (_, .paragraphSeparator):
        "\\u{\(String(scalar.value, radix: 16))}"
      default: String(scalar)
      }
    }
    return "\"\(escaped.joined())\""
  }
}

/// A component with its knobs' current settings, and the Swift code that creates it.
@MainActor
public struct Sample {
  let code: String
  let content: AnyView

  /// The longest line of code that fits in the narrowest column of a page.
  private static let columns: Int = 42

  /// Creates a sample. Arguments and modifiers that are `nil` are left out of its code.
  ///
  /// - Parameters:
  ///   - name: The type that is called.
  ///   - arguments: Each argument, with its label.
  ///   - state: What follows `@State var`, for a component that takes a binding.
  ///   - closure: The trailing closure, with its braces.
  ///   - modifiers: Each modifier, with its dot.
  ///   - content: The live component.
  public init(
    _ name: String, _ arguments: String?..., state: String? = nil, closure: String? = nil,
    modifiers: [String?] = [], @ViewBuilder content: () -> some View
  ) {
    let end = closure.map { ") \($0)" } ?? ")"
    let call = Self.wrapped(name + "(", arguments.compactMap(\.self), end)
    let indent = call.hasSuffix("\n}") ? "" : "  "
    let lines = [state.map { "@State var \($0)" }, call] + modifiers.map { $0.map { indent + $0 } }
    code = lines.compactMap(\.self).joined(separator: "\n")
    self.content = AnyView(content())
  }

  private static func wrapped(_ start: String, _ arguments: [String], _ end: String) -> String {
    guard let first = arguments.first else { return start + end }
    let room = columns - String(end.prefix { $0 != "\n" }).cellWidth
    var lines = [start + first]
    for argument in arguments.dropFirst() {
      let line = lines.removeLast() + ","
      let joined = "\(line) \(argument)"
      lines += joined.cellWidth <= room ? [joined] : [line, "  \(argument)"]
    }
    return lines.joined(separator: "\n") + end
  }
}
