import Tintproof

/// The options that make each side, given `--scheme`.
struct TokenSelection {
  private typealias Option = TokenChoice.Option

  /// The sides that the options' names speak of. Empty if none does.
  private(set) var appearances: [Appearance] = []
  private(set) var sources: [Appearance: [TokenSource]] = [:]
  private(set) var notes: [String] = []
  private let wanted: [String]

  /// - Parameter scheme: Names with commas between. One such as `dark` leaves the other side out.
  init(_ layout: TokenLayout, scheme: String?) throws(ImportError) {
    let all = layout.choices.flatMap(\.options).filter { !$0.name.isEmpty }
    let isOneName = all.contains { $0.name == scheme }
    let names = scheme.map { isOneName ? [$0] : $0.split(separator: ",").map(String.init) } ?? []
    wanted = names.map { $0.words.joined() }
    var named: Set<Appearance> = []
    for (name, key) in zip(names, wanted) {
      guard all.contains(where: { $0.answers(to: key) }) || Appearance(rawValue: key) != nil else {
        throw ImportError(
          "these tokens have no context, mode or set named \(name.quotedForMessage)",
          help: all.isEmpty ? "leave out --scheme" : "choose from \(all.map(\.name).listed())")
      }
      let side =
        all.first { $0.name.words.joined() == key }?.appearance ?? Appearance(rawValue: key)
      if let side { named.insert(side) }
    }
    let sided = layout.choices.filter { $0.options.contains { $0.appearance != nil } }
    appearances = Appearance.allCases.filter { side in
      named.isEmpty
        ? sided.contains { !Self.candidates(in: $0, for: side).isEmpty } : named.contains(side)
    }
    for side in appearances where !sided.isEmpty {
      guard sided.allSatisfy({ Self.candidates(in: $0, for: side).isEmpty }) else { continue }
      throw ImportError("these tokens have no \(side.rawValue) side", help: "leave out --scheme")
    }
    for choice in layout.choices { choose(from: choice) }
  }

  /// Beside `dark`, an option such as `default` is the light one.
  private static func candidates(in choice: TokenChoice, for side: Appearance) -> [Option] {
    let own = choice.options.filter { $0.appearance == side }
    return own.isEmpty ? choice.options.filter { $0.appearance == nil } : own
  }

  private mutating func choose(from choice: TokenChoice) {
    var picks: [(side: Appearance, option: Option)] = []
    let usual = choice.options.first { $0.name == choice.defaultName }
    for side in appearances.isEmpty ? Appearance.allCases : appearances {
      let options = Self.candidates(in: choice, for: side)
      let twin = picks.first?.option ?? usual
      let pick =
        options.first { wanted.contains($0.name.words.joined()) }
        ?? options.first { wanted.contains(where: $0.answers) }
        ?? options.first { $0.variant == twin?.variant }
        ?? options.first { $0.variant.isEmpty || $0.variant == "default" } ?? options.first
      guard let pick else { continue }
      picks.append((side, pick))
      sources[side, default: []] += pick.sources
    }
    if !choice.isQuiet { describe(picks, from: choice) }
  }

  private mutating func describe(
    _ picks: [(side: Appearance, option: Option)], from choice: TokenChoice
  ) {
    let isSided = choice.options.contains { $0.appearance != nil }
    guard let first = picks.first, isSided || choice.options.count > 1 else { return }
    let used =
      isSided
      ? picks.map { "\($0.option.name.quotedForMessage) as \($0.side.rawValue)" }
      : [first.option.name.quotedForMessage]
    let others = choice.options.map(\.name).filter { name in
      !picks.contains { $0.option.name == name }
    }
    notes.append(
      (choice.name.isEmpty ? "" : "for \(choice.name.quotedForMessage), ")
        + "took \(used.joined(separator: " and "))"
        + (others.isEmpty ? "" : "; --scheme can choose \(others.listed())"))
  }
}

extension TokenChoice.Option {
  /// Whether `key` is the name, its variant, or the last part of a file's name.
  fileprivate func answers(to key: String) -> Bool {
    let last = name.split { $0 == "/" || $0 == "." }.last.map(String.init) ?? name
    return !key.isEmpty && [name.words.joined(), variant, last.words.joined()].contains(key)
  }
}

extension [String] {
  /// The first few in quotes, and how many more there are.
  func listed(atMost limit: Int = 12) -> String {
    prefix(limit).map(\.quotedForMessage).joined(separator: ", ")
      + (count > limit ? " and \(count - limit) more" : "")
  }
}
