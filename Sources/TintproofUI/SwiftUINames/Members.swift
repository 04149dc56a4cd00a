import Tintproof
import TintproofComponents
import TintproofContent
import TintproofViews

// What SwiftUI code writes for types that have the same name here. Using one is an error that says
// what to write.

extension State {
  @available(*, unavailable, message: "write State(wrappedValue: value)")
  public init(initialValue: Value) { fatalError() }
}

extension Form {
  @available(
    *, unavailable,
    message: "write Form(onSubmit: { … }) { … }, or a VStack if there is nothing to submit"
  )
  public init(@ViewBuilder content: () -> Content) { fatalError() }
}

extension Grid {
  @available(
    *, unavailable,
    message: "write Grid(columns: [nil, .fill]) { … }, which fills its rows in order"
  )
  public init(@ViewBuilder content: () -> Content) { fatalError() }
}

extension Gauge {
  @available(*, unavailable, message: "write Gauge(\"Title\", value: 0.5)")
  public init(
    value: Double, in range: ClosedRange<Double> = 0...1, @ViewBuilder label: () -> some View
  ) { fatalError() }
}

extension Picker {
  @available(
    *, unavailable,
    message: "write Picker(\"Title\", selection: $choice, options: choices)"
  )
  public init(_ label: String, selection: Binding<Value>, @ViewBuilder content: () -> some View) {
    fatalError()
  }
}

extension ButtonStyle {
  @available(
    *, unavailable,
    message: "write func makeBody(configuration: Configuration) -> some View"
  )
  public func makeBody(configuration: Configuration) -> EmptyView { EmptyView() }
}

extension Ink {
  @available(*, unavailable, message: "colours come from the theme; write .tone(.error)")
  public static var red: Ink { .text }

  @available(*, unavailable, message: "colours come from the theme; write .tone(.success)")
  public static var green: Ink { .text }

  @available(*, unavailable, message: "colours come from the theme; write .tone(.warning)")
  public static var yellow: Ink { .text }

  @available(*, unavailable, message: "colours come from the theme; write .tone(.info)")
  public static var blue: Ink { .text }

  @available(*, unavailable, message: "write .muted")
  public static var secondary: Ink { .text }

  @available(*, unavailable, message: "write .tone(.error)")
  public static var error: Ink { .text }

  @available(*, unavailable, message: "write .tone(.warning)")
  public static var warning: Ink { .text }

  @available(*, unavailable, message: "write .tone(.success)")
  public static var success: Ink { .text }
}

@_documentation(visibility: internal)
extension DefaultStringInterpolation {
  @available(
    *, unavailable,
    message: "import Foundation, and write String(format: \"%.1f\", value)"
  )
  public mutating func appendInterpolation(_ value: some Numeric, specifier: String) {}
}
