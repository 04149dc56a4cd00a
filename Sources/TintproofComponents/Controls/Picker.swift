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

  @State private var isOpen: Bool = false
  /// Tells equal options apart.
  @State private var lastChosen: Int = 0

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

  public var body: some View {
    let titles = values.map(title)
    let selected = values.index(of: selection.wrappedValue, preferring: lastChosen)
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

  private func select(_ index: Int) {
    lastChosen = index
    selection.wrappedValue = values[index]
  }
}

/// The box of a ``Picker``, which shows the selected option.
private struct PickerBox: CanvasView {
  let label: String
  let state: FieldState
  let titles: [String]
  let selected: Int?
  let placeholder: String?
  let isOpen: Binding<Bool>
  let select: (Int) -> Void

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: 24, height: 1).outset(by: box(in: context).insets)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible(minimum: 8) : .fixed
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let typeAhead = context.state(TypeAhead())
    let title = selected.map { titles[$0] }
    let open = KeyBinding([.enter], environment.localized(.open)) { isOpen.wrappedValue = true }
    canvas.addControl(Control(.picker, label: label, value: title ?? ""), keys: [open]) { event in
      let isTyping = typeAhead.value.isActive(at: context.time)
      if event.click != nil || event == .key(.alt(.down)) || event == .key(.space) && !isTyping {
        isOpen.wrappedValue = true
        return true
      }
      guard case .key(let key) = event, let character = key.character else { return false }
      // Consume the letter even if nothing matches, so that a typo cannot run one of the app's
      // shortcuts.
      typeAhead.value.find(character, at: context.time, in: titles, from: selected).map(select)
      return true
    }
    canvas.reveal(row: box(in: context).insets.top, ifTallerThanFormIn: context)
    let line = box(in: context).draw(on: canvas)
    line.inset(by: Insets(trailing: 2)).draw(
      title ?? placeholder ?? environment.localized(.pickOne), alignment: .leading,
      ink: title == nil ? .muted : .text)
    line.draw(mark: Icon.expanded.glyph(in: environment), at: line.lastColumn.origin, ink: .muted)
    line.placeCursor(at: .zero, isVisible: false)
  }

  private func box(in context: ViewContext) -> FieldBox {
    FieldBox(
      label: state.markedLabel, isFocused: context.isFocused || isOpen.wrappedValue,
      isInvalid: state.error != nil, environment: context.environment)
  }
}

extension Control.Role {
  /// Holds one of many options. Typing jumps to an option.
  public static let picker: Control.Role = Control.Role("picker", takesText: true)
}

extension Phrase {
  fileprivate static let pickOne: Phrase = Phrase(
    "Choose…", es: "Elige…", de: "Auswählen…", ar: "اختر…", hi: "चुनें…")
}
