import Tintproof

/// Fills a template's nodes from a theme.
struct TemplateRenderer {
  /// About a second of work. Nested loops could otherwise run for years.
  private static let workLimit: Int = 8 << 20
  /// The work that one tag, or one argument of a filter, counts as.
  private static let stepCost: Int = 32

  private(set) var output: ConfigText = []
  private(set) var warnings: [Finding] = []

  private let source: TemplateSource
  private let names: [Appearance: [String: TemplateValue]]
  private let colors: [Appearance: ReadableColors]
  private var appearance: Appearance
  private var variables: [String: TemplateValue]
  /// The offsets of the filters that have a warning, so that a loop gives only one.
  private var warnedOffsets: Set<Int> = []
  private var work: Int = 0

  init(source: TemplateSource, theme: Theme) {
    self.source = source
    appearance = theme.appearance(for: .dark)
    let modes = Dictionary(theme.appearances.map { ($0, $0) }) { first, _ in first }
    let names = modes.mapValues { TemplateNames(theme: theme, appearance: $0).values }
    self.names = names
    colors = modes.mapValues { ReadableColors(theme[$0], level: theme.level) }
    // A theme with one mode answers `light.text` and `dark.text` alike.
    variables = Dictionary(
      uniqueKeysWithValues: Appearance.allCases.map {
        ($0.rawValue, .record(names[theme.appearance(for: $0), default: [:]]))
      })
  }

  mutating func render(_ nodes: [TemplateNode]) throws(TemplateError) {
    for node in nodes {
      switch node {
      case .text(let text):
        try count(text.count + 1, at: text.prefix(1))
        output += text
      case .value(let expression): output += try printed(expression).utf8
      case .definition(let name, let expression): variables[name] = try evaluate(expression)
      case .loop(let name, let expression, let body):
        try render(body, forEach: name, in: try evaluate(expression).items)
      case .condition(let expression, let then, let otherwise):
        try render(try isTrue(expression) ? then : otherwise)
      }
    }
  }

  private mutating func render(
    _ body: [TemplateNode], forEach name: String, in items: [TemplateValue]
  )
    throws(TemplateError)
  {
    let outer = (appearance: appearance, variables: variables)
    for (index, item) in items.enumerated() {
      if case .mode(let mode) = item { appearance = mode }
      work += variables.count + Self.stepCost
      variables[name] = item
      variables["loop"] = .record([
        "index": .number(Double(index)), "isFirst": .flag(index == 0),
        "isLast": .flag(index == items.count - 1),
      ])
      try render(body)
      (appearance, variables) = outer
    }
  }

  // MARK: Expressions

  private mutating func printed(_ expression: TemplateExpression) throws(TemplateError) -> String {
    let value = try evaluate(expression)
    if let text = value.printed { return text }
    let word = expression.operands[0]
    let help =
      expression.operands.count > 1
      ? "put | before a filter"
      : value.keys.first.map { "name one, as in \(word.string).\($0), or use a for loop" }
    throw source.error("this is several values", help: help, at: word, code: .invalidValue)
  }

  private mutating func isTrue(_ expression: TemplateExpression) throws(TemplateError) -> Bool {
    if case .flag(let flag) = try evaluate(expression) { return flag }
    throw source.error(
      "this is neither true nor false", help: "test a name such as isDark",
      at: expression.operands[0], code: .invalidValue)
  }

  private mutating func evaluate(_ expression: TemplateExpression) throws(TemplateError)
    -> TemplateValue
  {
    let operands = try values(of: expression.operands)
    var value = operands.count == 1 ? operands[0] : .list(operands.flatMap(\.items))
    for call in expression.calls { value = try apply(call, to: value) }
    return value
  }

  private mutating func apply(_ call: TemplateExpression.Call, to value: TemplateValue)
    throws(TemplateError) -> TemplateValue
  {
    let arguments = try values(of: call.arguments).flatMap(\.items)
    try count(value.size + (arguments.count + 1) * (arguments.count + Self.stepCost), at: call.name)
    guard let colors = colors[appearance], let result = call.filter.apply(value, arguments, colors)
    else {
      throw source.error(
        "\"\(call.name.string)\" cannot use these values",
        help: "write it as {{ \(call.filter.example) }}", at: call.name, code: .invalidValue)
    }
    if let shortfall = result.shortfall, warnedOffsets.insert(call.name.startIndex).inserted {
      try count(source.utf8.count / Self.stepCost, at: call.name)
      warnings.append(
        Finding(
          severity: .warning, code: .contrast, message: "\(shortfall) in \(appearance.rawValue)",
          help: "use a different colour on each background",
          location: source.location(of: call.name),
          appearance: appearance))
    }
    return result.value
  }

  private mutating func values(of words: [ConfigText]) throws(TemplateError) -> [TemplateValue] {
    try words.map { word throws(TemplateError) in
      let value = if let literal = try literal(word) { literal } else { try lookUp(word) }
      try count(value.size + Self.stepCost, at: word)
      return value
    }
  }

  private func literal(_ word: ConfigText) throws(TemplateError) -> TemplateValue? {
    if word.begins("\"") { return .text(word.withoutQuotes.string) }
    guard word.begins("#") else { return word.templateNumber.map(TemplateValue.number) }
    guard let color = try? Color(css: word.string) else {
      throw source.error(
        "\(word.string.quotedForMessage) is not a colour", help: "write one such as #1d1f21",
        at: word, code: .invalidColor)
    }
    return .color(color)
  }

  /// Follows a path such as `dark.ansi.4`.
  private func lookUp(_ path: ConfigText) throws(TemplateError) -> TemplateValue {
    let keys = path.split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
    let themeNames = names[appearance, default: [:]]
    guard var value = variables[keys[0].string] ?? themeNames[keys[0].string] else {
      throw source.unknown(
        "name", keys[0], among: variables.keys.sorted() + themeNames.keys.sorted(),
        otherwise: "use a role such as text, background or primary, or ansi.0 to ansi.15; "
          + "{{ for r in roles }}{{ r.name }} {{ end }} lists the roles")
    }
    for key in keys.dropFirst() {
      guard let member = value[key.string] else { throw missing(key, in: value, of: path) }
      value = member
    }
    return value
  }

  private func missing(_ key: ConfigText, in value: TemplateValue, of path: ConfigText)
    -> TemplateError
  {
    if case .record = value { return source.unknown("field", key, among: value.keys) }
    let owner = path[..<(key.startIndex - 1)].string
    let help =
      if case .list(let items) = value {
        "write a number from 0 to \(items.count - 1)"
      } else if TemplateFilter.all[key.string] != nil {
        "write it as {{ \(owner) | \(key.string) }}"
      } else {
        "remove the dot and what follows it"
      }
    return source.error(
      "\(owner.quotedForMessage) has no \(key.string.quotedForMessage)", help: help, at: key,
      code: .notFound)
  }

  private mutating func count(_ cost: Int, at text: ConfigText) throws(TemplateError) {
    work += cost
    guard work > Self.workLimit else { return }
    throw source.error(
      "the template repeats too much, or writes more than the limit of \(Self.workLimit >> 20) MiB",
      help: "use fewer nested loops", at: text, code: .limit)
  }
}
