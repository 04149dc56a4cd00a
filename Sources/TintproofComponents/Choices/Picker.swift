import Tintproof
import TintproofViews

/// A field that holds one of many options, and opens a list of them. Typing jumps to the option
/// that starts with those letters, whether the list is open or not.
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
  private var isFilterable: Bool = false

  @State private var isOpen: Bool = false
  /// Tells equal options apart.
  @State private var lastChosen: Int = 0
  @State private var query: String = ""
  @Environment(\.self) private var environment: EnvironmentValues

  /// Creates a picker that may have no selection, and shows `placeholder` until it has one.
  public init(
    _ label: String, selection: Binding<Value?>, options: some Sequence<Value>,
    placeholder: String? = nil, title: @escaping (Value) -> String = { "\($0)" }
  ) {
    self.label = label
    self.selection = selection
    values = Array(options)
    self.placeholder = placeholder
    self.title = title
  }

  /// Creates a picker that always has a selection.
  public init(
    _ label: String, selection: Binding<Value>, options: some Sequence<Value>,
    title: @escaping (Value) -> String = { "\($0)" }
  ) {
    self.init(label, selection: selection.ignoringNil, options: options, title: title)
  }

  /// Opens the list with a search field, so that typing filters it. The match is fuzzy and ignores
  /// case. Use it for more than a screenful of options.
  ///
  /// ```swift
  /// @State var region = "Oregon"
  /// Picker("Region", selection: $region, options: ["Frankfurt", "Oregon"]).filterable()
  /// ```
  public func filterable(_ isOn: Bool = true) -> Picker { with { $0.isFilterable = isOn } }

  public var body: some View {
    let selected = values.index(of: selection.wrappedValue, preferring: lastChosen)
    let chosen = selected.map { title(values[$0]) }
    let value = FieldValue.choices(chosen ?? "", titles: titles, in: environment) {
      FieldValue.choice(titles(), selected: selected, select: select).set($0)
    }
    FieldContainer(label, value: value, options: options) { state in
      let box = ChoiceBox(
        label: label, role: .picker, state: state, summary: { _ in chosen }, value: chosen ?? "",
        placeholder: placeholder, isOpen: isOpen, open: open,
        jump: isFilterable ? nil : .init(titles: titles, current: selected, select: select))
      Presentation(base: box, isPresented: $isOpen, style: .popup(fillsAnchor: true)) {
        Panel(content: list(selected: selected))
      }
    }
  }

  @ViewBuilder
  private func list(selected: Int?) -> some View {
    if isFilterable {
      OptionList(
        values: values, title: title, query: $query, initial: selected,
        isChosen: { $0 == selected }, behavior: .choose(select), close: { isOpen = false })
    } else {
      let commands = titles().enumerated().map { index, title in
        Command(title, icon: index == selected ? .check : nil) { select(index) }
      }
      CommandList(label: label, commands: commands, initial: selected, maximumRows: 8) {
        isOpen = false
      }
    }
  }

  private func titles() -> [String] { values.map(title) }

  private func open(typed: String) {
    query = typed
    isOpen = true
  }

  private func select(_ index: Int) {
    lastChosen = index
    selection.wrappedValue = values[index]
  }
}

extension Control.Role {
  /// Holds one of many options. Typing jumps to an option.
  public static let picker: Control.Role = Control.Role("picker", takesText: true)
}
