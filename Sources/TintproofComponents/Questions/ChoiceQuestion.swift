import Tintproof
import TintproofViews

/// A list of options that typing filters, of which one or several are chosen.
struct ChoiceQuestion: View {
  enum Kind {
    /// It holds the option to highlight at first.
    case one(Int?)
    /// It holds the options to tick at first.
    case several(Set<Int>, isRequired: Bool)
  }

  private let title: String
  private let options: [Int]
  private let label: (Int) -> String
  private let isRequired: Bool
  private let reply: Question<[Int]>.Reply

  @State private var query: String = ""
  @State private var search: OptionSearch<Int>
  /// It is `nil` where only one can be chosen.
  @State private var ticked: Set<Int>?
  @State private var wasRejected: Bool = false
  @Environment(\.self) private var environment: EnvironmentValues

  init(
    title: String, options: [Int], label: @escaping (Int) -> String, kind: Kind,
    reply: @escaping Question<[Int]>.Reply
  ) {
    self.title = title
    self.options = options
    self.label = label
    self.reply = reply
    switch kind {
    case .one(let initial):
      isRequired = true
      _search = State(wrappedValue: OptionSearch(highlight: initial ?? 0))
    case .several(let initial, let isRequired):
      self.isRequired = isRequired
      _search = State(wrappedValue: OptionSearch(highlight: 0))
      _ticked = State(wrappedValue: initial)
    }
  }

  var body: some View {
    let _ = search.update(query: query, values: options, title: label)
    let error = wasRejected ? environment.localized(.tickSome) : nil
    QuestionLayout(title: title, error: error, status: status, hints: hints) {
      TextInput(
        label: title, text: $query, kind: .text, placeholder: environment.localized(.typeToFilter),
        onSubmit: submit
      )
      .interceptKey(.home, when: query.isEmpty) { search.highlight = 0 }
      .interceptKey(.end, when: query.isEmpty) { search.highlight = options.count - 1 }
      // A filter needs no spaces, because it skips whatever lies between its letters.
      .interceptKey(.space, .tab, when: ticked != nil) { toggle(highlighted) }
      .interceptKey(.control("a"), when: ticked != nil) { toggle(search.options) }
    } detail: {
      ChoiceRows(search: search, label: label, ticked: ticked)
    }
  }

  /// The highlighted option, unless nothing matches.
  private var highlighted: [Int] { search.selected.map { [search[$0].option] } ?? [] }

  private var status: String? {
    var parts: [Phrase] = []
    if search.count < options.count {
      parts.append(.count(search.count, of: options.count))
    } else if options.count > ChoiceRows.maximumRows {
      parts.append(.optionCount.counting(options.count))
    }
    if let ticked, !ticked.isEmpty, !parts.isEmpty {
      parts.append(.tickedCount.with("number", ticked.count))
    }
    return parts.isEmpty ? nil : parts.map(environment.localized).joined(separator: ", ")
  }

  private var hints: [KeyBinding] {
    let move = KeyBinding([.up, .down], environment.localized(.move))
    let cancel = KeyBinding.cancel(in: environment)
    guard ticked != nil else { return [move, .enter(.choose, in: environment), cancel] }
    return [
      KeyBinding([.space], environment.localized(.tick)),
      KeyBinding([.control("a")], environment.localized(.tickAll)),
      .enter(.accept, in: environment), cancel,
    ]
  }

  private func toggle(_ options: [Int]) {
    guard let current = ticked else { return }
    let isOn = !options.allSatisfy(current.contains)
    ticked = isOn ? current.union(options) : current.subtracting(options)
    wasRejected = false
  }

  private func submit() {
    let chosen = ticked?.sorted() ?? highlighted
    guard !chosen.isEmpty || !isRequired else {
      wasRejected = ticked != nil
      return
    }
    let outcome: QuestionSummary.Outcome =
      chosen.isEmpty ? .phrase(.noneChosen) : .answers(chosen.map(label))
    reply(chosen, QuestionSummary(title: title, outcome: outcome))
  }
}

/// The options that match. The keys that the filter does not use move through them.
private struct ChoiceRows: CanvasView {
  let search: OptionSearch<Int>
  let label: (Int) -> String
  let ticked: Set<Int>?

  static let maximumRows: Int = 8
  private static let leastWidth: Int = 32

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: limit.width, height: min(max(search.count, 1), Self.maximumRows))
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    guard let selected = search.selected else {
      canvas.inset(by: Insets(leading: environment.metrics.rowGutter))
        .draw(environment.localized(.nothingMatches), alignment: .leading, ink: .muted)
      return
    }
    let rows = Rows(
      count: search.count, selected: selected, select: { search.highlight = $0 }, sharesFocus: true)
    let keys = [
      KeyBinding([.control("p")]) { rows.move(by: -1) },
      KeyBinding([.control("n")]) { rows.move(by: 1) },
    ]
    let width = min(width(around: selected, in: context), canvas.size.width)
    let area = canvas[Rect(x: 0, y: 0, width: width, height: canvas.size.height)]
    let control = Control(.results, label: "", value: label(search[selected].option))
    rows.draw(on: area, in: context, as: control, keys: keys) { row, line in
      let (option, matched) = search[row]
      if let ticked {
        RowTicks.drawBox(isTicked: ticked.contains(option), on: line, in: environment)
      }
      line.inset(by: Insets(leading: boxWidth))
        .draw(label(option), matched: matched, attributes: row == selected ? .bold : [])
    }
  }

  private var boxWidth: Int { ticked == nil ? 0 : RowTicks.boxWidth }

  /// The highlight is as wide as the longest option seen so far, and not as the window. Measuring
  /// only the rows nearby keeps a key quick however many there are.
  private func width(around row: Int, in context: ViewContext) -> Int {
    let nearby = (row - Self.maximumRows..<row + 4 * Self.maximumRows).clamped(to: 0..<search.count)
    let widest = nearby.map { label(search[$0].option).cellWidth }.max() ?? 0
    let width = context.state(Self.leastWidth)
    // The last three columns are the row's margin, a gap and the scroll bar.
    width.value = max(width.value, context.environment.metrics.rowGutter + boxWidth + widest + 3)
    return width.value
  }
}
