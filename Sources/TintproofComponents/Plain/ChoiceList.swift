import Tintproof
import TintproofViews

/// The options of a choice in plain mode: how they are read out, and which one an answer means.
@MainActor
struct ChoiceList {
  let titles: [String]

  /// Nobody listens to more options than this, so a longer list is searched instead.
  private static let lengthLimit: Int = 40
  /// The most matches that one search reads out.
  private static let matchLimit: Int = 10

  var isLong: Bool { titles.count > Self.lengthLimit }

  /// The option that has `answer` as its number or its title.
  func index(for answer: String) -> Int? {
    let numbered = Int(typed: answer).flatMap { $0 > 0 && $0 <= titles.count ? $0 - 1 : nil }
    if let numbered, isNumbered { return numbered }
    let wanted = answer.normalizedAnswer
    return titles.firstIndex(of: answer) ?? titles.firstIndex { $0.normalizedAnswer == wanted }
  }

  /// The options whose titles have every word of `query`.
  func matches(for query: String) -> [Int] {
    let words = query.lowercased().split(whereSeparator: \.isWhitespace)
    guard !words.isEmpty else { return [] }
    return titles.indices.filter { index in
      let title = titles[index].lowercased()
      return words.allSatisfy { title.contains($0) }
    }
  }

  /// Every option, or for a long list how to search it.
  func introduction(in environment: EnvironmentValues) -> [String] {
    isLong ? [environment.localized(.searchOptions.with("total", titles.count))] : allLines
  }

  var allLines: [String] { lines(for: titles.indices) }

  func lines(for indexes: some Sequence<Int>) -> [String] {
    let isNumbered = isNumbered
    return indexes.map { (isNumbered ? "  \($0 + 1). " : "  ") + titles[$0] }
  }

  /// The first few results of a search, and a count of the rest.
  static func shortened(_ lines: [String], in environment: EnvironmentValues) -> [String] {
    let rest = lines.count - matchLimit
    return Array(lines.prefix(matchLimit))
      + (rest > 0 ? [environment.localized(.moreMatches.with("rest", rest))] : [])
  }

  /// The numbers of a long list have not been heard, so `8080` must mean the title `8080`.
  private var isNumbered: Bool { !isLong || !titles.contains { Int($0) != nil } }
}
