import TintproofViews

extension EnvironmentValues {
  /// The day that calendars mark and open on. It is the local date unless a test or a page sets it.
  public var today: CalendarDate {
    get { self[TodayKey.self] ?? .local }
    set { self[TodayKey.self] = newValue }
  }

  /// The first day of the week in the region of ``locale``: 1 for Monday, 7 for Sunday.
  var firstWeekday: Int {
    let parts = locale.prefix { $0 != "." && $0 != "@" }.split { $0 == "_" || $0 == "-" }
    let region =
      parts.dropFirst().first { $0.count == 2 }?.uppercased()
      ?? Self.likelyRegions[parts.first?.lowercased() ?? ""] ?? ""
    return Self.firstWeekdays[region[...]] ?? 1
  }

  // Both tables follow Unicode's CLDR, and leave out the places where weeks start on Monday.
  private static let likelyRegions: [String: String] = [
    "ar": "EG", "en": "US", "fa": "IR", "he": "IL", "hi": "IN", "ja": "JP", "ko": "KR", "pt": "BR",
  ]

  private static let firstWeekdays: [Substring: Int] = {
    let sunday = """
      AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN JM JP KE KH KR LA MH MM MO MT MX \
      MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW
      """
    let days = [5: "MV", 6: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY", 7: sunday]
    return Dictionary(
      uniqueKeysWithValues: days.flatMap { day, all in all.split(separator: " ").map { ($0, day) } }
    )
  }()
}

private enum TodayKey: EnvironmentKey {
  static let defaultValue: CalendarDate? = nil
}
