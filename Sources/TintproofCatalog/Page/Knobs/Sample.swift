import TintproofUI

/// A component at its knobs' settings, and the call that makes it.
@MainActor
public struct Sample {
  let code: String
  let content: AnyView

  /// What fits beside the sidebar of an 80-column window.
  private static let columns: Int = 48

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
