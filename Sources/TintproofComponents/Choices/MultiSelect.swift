import Tintproof
import TintproofViews

/// A field that holds any number of options, and opens a list of them with checkboxes. Typing
/// filters the list.
///
/// ```swift
/// @State var regions: Set<String> = []
/// MultiSelect("Regions", selection: $regions, options: ["Frankfurt", "Oregon"]).required()
/// ```
///
/// Validation rules see the chosen titles, joined with commas. Values in the set that are not among
/// the options are not shown, and stay in the set.
public struct MultiSelect<Value: Hashable>: Field {
  /// The help, error and rules that its modifiers have set.
  public var options: FieldOptions = FieldOptions()

  private let label: String
  private let selection: Binding<Set<Value>>
  private let values: [Value]
  private let placeholder: String?
  private let title: (Value) -> String

  @State private var isOpen: Bool = false
  @State private var query: String = ""
  @State private var chosen: ChosenOptions<Value> = ChosenOptions()
  @Environment(\.self) private var environment: EnvironmentValues

  /// Creates the field. It shows `placeholder` while nothing is chosen.
  public init(
    _ label: String, selection: Binding<Set<Value>>, options: some Sequence<Value>,
    placeholder: String? = nil, title: @escaping (Value) -> String = { "\($0)" }
  ) {
    self.label = label
    self.selection = selection
    values = Array(options)
    self.placeholder = placeholder
    self.title = title
  }

  public var body: some View {
    let _ = chosen.update(selection.wrappedValue, among: values, title: title)
    let value = FieldValue.choices(
      chosen.text, titles: { values.map(title) }, in: environment, set: setAnswer)
    FieldContainer(label, value: value, options: containerOptions) { state in
      let box = ChoiceBox(
        label: label, role: .multiSelect, state: state, summary: summary, value: chosen.text,
        placeholder: placeholder, isOpen: isOpen, open: open)
      Presentation(base: box, isPresented: $isOpen, style: .popup(fillsAnchor: true)) {
        Panel(
          content: OptionList(
            values: values, title: title, query: $query, initial: nil,
            isChosen: { selection.wrappedValue.contains(values[$0]) }, behavior: .tick(tick),
            close: { isOpen = false }))
      }
    }
  }

  /// The options, with words that suit several choices.
  private var containerOptions: FieldOptions {
    var result = options
    if result.isRequired {
      result.isRequired = false
      result.validators.insert(.required.message(.mustChooseSome), at: 0)
    }
    if environment.isPlainMode {
      result.help =
        (result.help.map { $0 + " " } ?? "") + environment.localized(.separateWithCommas)
    }
    return result
  }

  private func summary(width: Int) -> String? {
    guard !chosen.values.isEmpty else { return nil }
    return chosen.values.lazy.map(title)
      .listed(in: width, ellipsis: Mark.ellipsis.glyph(in: environment))
  }

  private func open(typed: String) {
    query = typed
    isOpen = true
  }

  private func tick(_ indexes: [Int], isOn: Bool) {
    let changed = indexes.map { values[$0] }
    let current = selection.wrappedValue
    selection.wrappedValue = isOn ? current.union(changed) : current.subtracting(changed)
  }

  /// Reads numbers or titles with commas between them. A wrong one changes nothing.
  private func setAnswer(_ answer: String) -> Phrase? {
    var picked: [Value] = []
    let one = FieldValue.choice(values.map(title), selected: nil) { picked.append(values[$0]) }
    // A title may have a comma in it, so the whole answer is tried first.
    if answer.isEmpty || one.set(answer) != nil {
      for part in answer.split(whereSeparator: { ",،".contains($0) }) {
        let words = part.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        if !words.isEmpty, let problem = one.set(words) { return problem }
      }
    }
    selection.wrappedValue = selection.wrappedValue.subtracting(values).union(picked)
    return nil
  }
}

/// The chosen options, in the order of the list. They are found again only after a change, so that
/// a frame costs the same however many options there are.
@MainActor
private final class ChosenOptions<Value: Hashable> {
  private(set) var values: [Value] = []
  /// Their titles, joined with commas.
  private(set) var text: String = ""

  private var selection: Set<Value> = []
  private var options: [Value] = []

  func update(_ selection: Set<Value>, among options: [Value], title: (Value) -> String) {
    let isCurrent = selection == self.selection && options == self.options
    // Collections that share their storage are compared at once.
    self.selection = selection
    self.options = options
    guard !isCurrent else { return }
    var unseen = selection
    values = options.filter { unseen.remove($0) != nil }
    text = values.map(title).joined(separator: ", ")
  }
}

extension Control.Role {
  /// Holds any number of options. Typing filters them.
  public static let multiSelect: Control.Role = Control.Role("multi-select", takesText: true)
}
