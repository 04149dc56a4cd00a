import Tintproof

/// Selects one option from each choice, for light and for dark mode, following `--scheme`.
struct TokenSelection {
  private typealias Option = TokenChoice.Option

  /// The modes (light or dark) that appear in the options' names. It may be empty.
  private(set) var appearances: [Appearance] = []
  private(set) var sources: [Appearance: [TokenSource]] = [:]
  /// The name of the mode to read inside each token, where there is a choice.
  private(set) var tokenModes: [Appearance: String] = [:]
  private(set) var notes: [String] = []
  private let wanted: [String]

  /// - Parameter scheme: Option names, separated by commas. A name such as `dark` selects only that
  ///   mode.
  init(_ layout: TokenLayout, scheme: String?) throws(ImportError) {
    let all = layout.choices.flatMap(\.options).filter { !$0.name.isEmpty }
    let isOneName = all.contains { $0.name == scheme }
    let names = scheme.map { isOneName ? [$0] : $0.split(separator: ",").map(String.init) } ?? []
    wanted = names.map { $0.words.joined() }
    var named: Set<Appearance> = []
    for (name, key) in zip(names, wanted) {
      guard all.contains(where: { $0.isNamed(key) }) || Appearance(rawValue: key) != nil else {
        throw ImportError(
          "these tokens have no context, mode or set named \(name.quotedForMessage)",
          help: all.isEmpty ? "leave out --scheme" : "choose from \(all.map(\.name).listed())")
      }
      let appearance =
        all.first { $0.name.words.joined() == key }?.appearance ?? Appearance(rawValue: key)
      if let appearance { named.insert(appearance) }
    }
    let appearanceChoices = layout.choices.filter { $0.options.contains { $0.appearance != nil } }
    appearances = Appearance.allCases.filter { appearance in
      named.isEmpty
        ? appearanceChoices.contains { !Self.candidates(in: $0, for: appearance).isEmpty }
        : named.contains(appearance)
    }
    for appearance in appearances where !appearanceChoices.isEmpty {
      guard appearanceChoices.allSatisfy({ Self.candidates(in: $0, for: appearance).isEmpty })
      else { continue }
      throw ImportError(
        "these tokens have no \(appearance.rawValue) mode", help: "leave out --scheme")
    }
    for choice in layout.choices { choose(from: choice) }
  }

  /// The options for a mode. If none names it, those that name no mode are used, so `default` next
  /// to `dark` counts as light.
  private static func candidates(in choice: TokenChoice, for appearance: Appearance) -> [Option] {
    let own = choice.options.filter { $0.appearance == appearance }
    return own.isEmpty ? choice.options.filter { $0.appearance == nil } : own
  }

  private mutating func choose(from choice: TokenChoice) {
    var picks: [(appearance: Appearance, option: Option)] = []
    let fallback = choice.options.first { $0.name == choice.defaultName }
    for appearance in appearances.isEmpty ? Appearance.allCases : appearances {
      let options = Self.candidates(in: choice, for: appearance)
      let reference = picks.first?.option ?? fallback
      let pick =
        options.first { wanted.contains($0.name.words.joined()) }
        ?? options.first { wanted.contains(where: $0.isNamed) }
        ?? options.first { $0.variant == reference?.variant }
        ?? options.first { $0.variant.isEmpty || $0.variant == "default" } ?? options.first
      guard let pick else { continue }
      picks.append((appearance, pick))
      sources[appearance, default: []] += pick.sources
      if choice.selectsTokenModes { tokenModes[appearance] = pick.name }
    }
    if !choice.isHiddenFromNotes { describe(picks, from: choice) }
  }

  private mutating func describe(
    _ picks: [(appearance: Appearance, option: Option)], from choice: TokenChoice
  ) {
    let namesAppearance = choice.options.contains { $0.appearance != nil }
    guard let first = picks.first, namesAppearance || choice.options.count > 1 else { return }
    let used =
      namesAppearance
      ? picks.map { "\($0.option.name.quotedForMessage) as \($0.appearance.rawValue)" }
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
  /// Whether `key` is the name or its variant, with or without folders, or the name's last part.
  fileprivate func isNamed(_ key: String) -> Bool {
    let last = name.split { $0 == "/" || $0 == "." }.last.map(String.init) ?? name
    let file = Self(name.split(separator: "/").last.map(String.init) ?? name, [])
    let names = [
      name.words.joined(), variant, file.name.words.joined(), file.variant, last.words.joined(),
    ]
    return !key.isEmpty && names.contains(key)
  }
}

extension [String] {
  /// The first `limit` items in quotes, followed by a count of the rest.
  func listed(atMost limit: Int = 12) -> String {
    prefix(limit).map(\.quotedForMessage).joined(separator: ", ")
      + (count > limit ? " and \(count - limit) more" : "")
  }
}
