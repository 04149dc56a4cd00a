import Tintproof
import TintproofViews

/// One choice among a few, all in sight.
///
/// ```swift
/// RadioGroup("Billing", selection: .constant("Yearly"), options: ["Monthly", "Yearly"])
/// ```
///
/// It is one stop for Tab. The arrows move through it without choosing, and Space chooses.
public struct RadioGroup<Value: Equatable>: Field {
  /// The help, error and rules that its modifiers have set.
  public var options: FieldOptions = FieldOptions()

  private let label: String
  private let titles: [String]
  private let selected: () -> Int?
  private let select: (Int) -> Void

  /// Creates a group in which nothing need be chosen yet.
  public init(
    _ label: String, selection: Binding<Value?>, options: some Sequence<Value>,
    title: (Value) -> String = { "\($0)" }
  ) {
    let options = Array(options)
    (self.label, titles) = (label, options.map(title))
    selected = { selection.wrappedValue.flatMap(options.firstIndex) }
    select = { selection.wrappedValue = options[$0] }
  }

  /// Creates a group that always has a choice.
  public init(
    _ label: String, selection: Binding<Value>, options: some Sequence<Value>,
    title: (Value) -> String = { "\($0)" }
  ) {
    self.init(label, selection: selection.ignoringNil, options: options, title: title)
  }

  public var body: some View {
    let selected = selected()
    FieldContainer(
      label, value: .choice(titles, selected: selected, select: select), options: options
    ) {
      RadioButtons(
        label: label, heading: $0.markedLabel, titles: titles, selected: selected, select: select)
    }
  }
}

extension Control.Role {
  /// A few choices, of which one is chosen.
  public static let radioGroup: Control.Role = Control.Role("radio group")
}
