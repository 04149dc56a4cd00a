import Tintproof
import TintproofViews

/// A field that holds one of many options, and opens a list of them. Typing goes to the option that
/// starts with those letters, whether the list is open or not.
///
/// ```swift
/// @State var region: String? = nil
/// Picker("Region", selection: $region, options: ["Frankfurt", "Oregon"]).required()
/// ```
public struct Picker<Value: Equatable>: Field {
  /// The help, error and rules that its modifiers have set.
  public var options: FieldOptions = FieldOptions()

  private let label: String
  private let selection: Binding<Value?>
  private let values: [Value]
  private let placeholder: String?
  private let title: (Value) -> String

  @State private var isOpen: Bool = false

  /// Creates a picker that may have no selection, and shows `placeholder` until it has one.
  public init(
    _ label: String, selection: Binding<Value?>, options: some Sequence<Value>,
    placeholder: String? = nil, title: @escaping (Value) -> String = { "\($0)" }
  ) {
    (self.label, self.selection, values) = (label, selection, Array(options))
    (self.placeholder, self.title) = (placeholder, title)
  }

  /// Creates a picker that always has a selection.
  public init(
    _ label: String, selection: Binding<Value>, options: some Sequence<Value>,
    title: @escaping (Value) -> String = { "\($0)" }
  ) {
    self.init(label, selection: selection.ignoringNil, options: options, title: title)
  }

  public var body: some View {
    let titles = values.map(title)
    let selected = selection.wrappedValue.flatMap(values.firstIndex)
    let value = FieldValue.choice(titles, selected: selected, select: select)
    FieldContainer(label, value: value, options: options) { state in
      let box = PickerBox(
        label: label, state: state, titles: titles, selected: selected, placeholder: placeholder,
        isOpen: $isOpen, select: select)
      Presentation(base: box, isPresented: $isOpen, style: .popup(fillsAnchor: true)) {
        Panel(content: list(of: titles, selected: selected))
      }
    }
  }

  private func list(of titles: [String], selected: Int?) -> CommandList {
    let commands = titles.enumerated().map { index, title in
      Command(title, icon: index == selected ? .check : nil) { select(index) }
    }
    return CommandList(label: label, commands: commands, initial: selected, maximumRows: 8) {
      isOpen = false
    }
  }

  private func select(_ index: Int) { selection.wrappedValue = values[index] }
}
