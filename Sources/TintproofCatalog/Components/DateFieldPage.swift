import TintproofUI

extension CatalogPage {
  static let dateField: CatalogPage = CatalogPage(
    "components/date-field", title: "Date field",
    summary: "A date, typed or chosen from a calendar.",
    examples: [
      .tryIt { knobs in
        let state = knobs.fieldState()
        let label = knobs.text("label", "Renewal")
        return Sample(
          "DateField", label.literal, "date: $date", state: "date: CalendarDate? = nil",
          modifiers: [state.modifier]
        ) {
          Live(CalendarDate?.none) { DateField(label.value, date: $0).state(state) }
            .environment(\.today, invoiceDay)
        }
      },
      Example("The calendar") {
        DateField("Due", date: .constant(Optional(invoiceDay.adding(days: 10)))).popupPreview()
          .environment(\.today, invoiceDay)
      },
      Example("States") {
        Grid(columns: [.fill, .fill], rowSpacing: .md) {
          Live(CalendarDate?.none) { DateField("Paid", date: $0).help("Optional") }
          Live(Optional(invoiceDay.adding(days: 5))) { date in
            DateField("Sent", date: date)
              .error(date.wrappedValue?.weekday ?? 1 > 5 ? "Not a weekday." : nil)
              .help("A weekday")
          }
          DateField("Issued", date: .constant(Optional(invoiceDay))).help("Disabled").disabled()
        }
        .environment(\.today, invoiceDay)
      },
      Example(
        "A range",
        code: """
          @Environment(\\.today) var today
          @State var start: CalendarDate? = nil
          DateField("Start", date: $start,
            in: today...today.adding(days: 30))
          """
      ) {
        Live(CalendarDate?.none) {
          DateField("Start", date: $0, in: invoiceDay...invoiceDay.adding(days: 30))
            .help("Within 30 days of 2026-03-09.")
        }
        .frame(maxWidth: 31).environment(\.today, invoiceDay)
      },
      .keys([
        "space, alt+↓": "open the calendar", "arrows": "move by a day or a week",
        "pgup/pgdn": "by a month", "[/]": "by a year", "t": "go to today", "enter": "choose",
      ]),
    ])

  /// The date that the page uses as today, so that it looks the same on any day.
  private static let invoiceDay: CalendarDate = CalendarDate("2026-03-09") ?? .earliest
}
