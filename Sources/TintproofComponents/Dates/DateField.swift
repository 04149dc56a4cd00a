import Tintproof
import TintproofViews

/// A date, typed as `YYYY-MM-DD` or chosen from a calendar.
///
/// The calendar follows the locale's names and first weekday, and marks the environment's `today`.
///
/// ```swift
/// @State var due: CalendarDate? = nil
/// DateField("Due", date: $due).required()
/// ```
public struct DateField: Field {
  /// The help, error and rules that its modifiers have set.
  public var options: FieldOptions = FieldOptions()

  private let label: String
  private let date: Binding<CalendarDate?>
  private let range: ClosedRange<CalendarDate>

  /// The typed text, and the bound date after it was typed. The text is shown until something else
  /// changes the date.
  @State private var draft: (text: String, date: CalendarDate?) = ("", nil)
  @State private var isOpen: Bool = false
  @Environment(\.self) private var environment: EnvironmentValues

  /// Creates a field whose date is `nil` while its text is not a day in `range`.
  public init(
    _ label: String, date: Binding<CalendarDate?>,
    in range: ClosedRange<CalendarDate> = .earliest ... .latest
  ) {
    self.label = label
    self.date = date
    self.range = range
  }

  /// Creates a field that keeps its last date while its text is not a day in `range`.
  public init(
    _ label: String, date: Binding<CalendarDate>,
    in range: ClosedRange<CalendarDate> = .earliest ... .latest
  ) {
    self.init(label, date: date.ignoringNil, in: range)
    options.isRequired = true
  }

  public var body: some View {
    FieldContainer(label, value: .text(text, set: setAnswer), options: checkedOptions) { state in
      Presentation(base: input(state), isPresented: $isOpen, style: .popup(fillsAnchor: false)) {
        Panel(
          content: MonthView(label: label, selected: date.wrappedValue, range: range) {
            enter($0.description)
            isOpen = false
          })
      }
    }
    .onFocusChange { isInside in
      if !isInside, let typed = CalendarDate(text) {
        draft = (typed.description, date.wrappedValue)
      }
    }
  }

  private var text: String {
    draft.date == date.wrappedValue ? draft.text : date.wrappedValue?.description ?? ""
  }

  private var checkedOptions: FieldOptions {
    var checked = options
    checked.validators.insert(
      .custom { [range] in DateError(with: $0, in: range)?.message }, at: 0)
    return checked
  }

  private func input(_ state: FieldState) -> some View {
    var input = TextInput(
      label: label, text: Binding(get: { text }, set: { enter($0) }), kind: .text,
      placeholder: environment.localized(.datePattern), state: state)
    // Space also opens the calendar, because not every terminal sends Alt. In an unfinished date it
    // does not, since a space can be a separator there.
    let keys: [Key] = [.alt(.down)] + (text.isEmpty || CalendarDate(text) != nil ? [.space] : [])
    input.accessory = TextInput.Accessory(
      icon: .calendar, keys: keys, label: environment.localized(.calendar)
    ) { isOpen = true }
    // Drop the typed text when the app sets another date. Otherwise it would reappear if the app
    // set the old date again.
    return input.onChange(of: date.wrappedValue) { _ in draft = (text, date.wrappedValue) }
  }

  private func enter(_ text: String) {
    let typed = try? CalendarDate(reading: text, in: range)
    if typed != date.wrappedValue { date.wrappedValue = typed }
    draft = (text, date.wrappedValue)
  }

  private func setAnswer(_ text: String) -> Phrase? {
    if let problem = DateError(with: text, in: range) { return problem.message }
    enter(CalendarDate(text)?.description ?? "")
    return nil
  }
}
