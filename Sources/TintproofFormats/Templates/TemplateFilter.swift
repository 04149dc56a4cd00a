import Tintproof
import TintproofJSON

/// A step that changes a value in a template, such as `hex` in `{{ text | hex }}`.
struct TemplateFilter: Sendable {
  struct Result {
    let value: TemplateValue
    /// Says so if a colour could not be made readable.
    var shortfall: String?
  }

  /// A correct use, for error messages.
  let example: String
  /// Returns `nil` if the value or the arguments are of the wrong kind.
  let apply: @Sendable (TemplateValue, _ arguments: [TemplateValue], ReadableColors) -> Result?

  static let all: [String: TemplateFilter] = Dictionary(
    uniqueKeysWithValues: contrast + notations + spellings + logic)

  private typealias Entry = (name: String, filter: TemplateFilter)

  private static let contrast: [Entry] = [
    readable("on") { $2.ink($0, on: $1).result { .color($0) } },
    readable("markOn") { $2.mark($0, on: $1).result { .color($0) } },
    readable("indexOn") { $2.index(ofInk: $0, on: $1).result { .number(Double($0)) } },
    (
      "index",
      TemplateFilter(example: "surface | index") { value, arguments, colors in
        guard let color = value.color, arguments.isEmpty else { return nil }
        return Result(value: .number(Double(colors.index(ofBackground: color))))
      }
    ),
    entry("mix", example: "background | mix text 0.05") { value, arguments in
      guard let color = value.color, arguments.count == 2, let other = arguments[0].color,
        let amount = arguments[1].number, (0...1).contains(amount)
      else { return nil }
      return .color(color.mixed(with: other, by: amount))
    },
  ]

  private static let notations: [Entry] = [
    notation("hex") { .text(String($0.description.dropFirst())) },
    notation("rgb") { .text("\($0.red), \($0.green), \($0.blue)") },
    notation("sgr") { .text("\($0.red);\($0.green);\($0.blue)") },
    notation("x11") { .text($0.x11Notation) },
    notation("hsl") { .text($0.hslNotation) },
    notation("oklch") { .text($0.oklchNotation) },
    notation("red") { .number(Double($0.red)) },
    notation("green") { .number(Double($0.green)) },
    notation("blue") { .number(Double($0.blue)) },
    entry("fraction", example: "text | red | fraction") { value, arguments in
      arguments.isEmpty ? value.number.map { .number(($0 / 255).rounded(places: 6)) } : nil
    },
  ]

  private static let spellings: [Entry] =
    [
      spelling("json") { JSONValue.quoted($0) },
      spelling("shell") { $0.enclosed(in: "'", escapes: ["'": #"'\''"#]) },
      spelling("vim") { $0.enclosed(in: "'", escapes: ["'": "''"]) },
      spelling("xml") { $0.escapedForXML },
      spelling("comment") { $0.safeInComment },
      spelling("upper") { $0.uppercased() },
      spelling("lower") { $0.lowercased() },
      spelling("snake") { $0.identifierWords.joined(separator: "_") },
      spelling("kebab") { $0.identifierWords.joined(separator: "-") },
      spelling("pascal") { $0.pascalCased },
      spelling("camel") { $0.pascalCased.prefix(1).lowercased() + $0.pascalCased.dropFirst() },
    ]

  private static let logic: [Entry] = [
    entry("not", example: "if isDark | not") { value, arguments in
      if case .flag(let flag) = value, arguments.isEmpty { .flag(!flag) } else { nil }
    }
  ]

  private static func entry(
    _ name: String, example: String,
    _ transform: @escaping @Sendable (TemplateValue, [TemplateValue]) -> TemplateValue?
  ) -> Entry {
    let filter = TemplateFilter(example: example) { value, arguments, _ in
      transform(value, arguments).map { Result(value: $0) }
    }
    return (name, filter)
  }

  private static func notation(
    _ name: String, _ write: @escaping @Sendable (Color) -> TemplateValue
  )
    -> Entry
  {
    entry(name, example: "primary | \(name)") { $1.isEmpty ? $0.color.map(write) : nil }
  }

  private static func spelling(_ name: String, _ write: @escaping @Sendable (String) -> String)
    -> Entry
  {
    entry(name, example: "name | \(name)") { value, arguments in
      arguments.isEmpty ? value.printed.map { .text(write($0)) } : nil
    }
  }

  private static func readable(
    _ name: String, _ choose: @escaping @Sendable (Color, [Color], ReadableColors) -> Result
  ) -> Entry {
    let filter = TemplateFilter(example: "text | \(name) background selection") {
      value, arguments, colors in
      let grounds = arguments.compactMap(\.color)
      guard let color = value.color, !grounds.isEmpty, grounds.count == arguments.count else {
        return nil
      }
      return choose(color, grounds, colors)
    }
    return (name, filter)
  }
}

extension ReadableColors.Choice {
  fileprivate func result(_ wrap: (Value) -> TemplateValue) -> TemplateFilter.Result {
    let shortfall = missedRatio.map { "no colour reaches \(ContrastRatio($0)) on all of these" }
    return TemplateFilter.Result(value: wrap(value), shortfall: shortfall)
  }
}
