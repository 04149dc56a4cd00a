import Tintproof
import TintproofJSON

/// A DTCG 2025.10 resolver: sets and modifiers in a stated order.
struct ResolverLayout {
  private static let sourceLimit: Int = 10_000

  private let folder: TokenFolder
  private var count: Int = 0
  private var notes: [String] = []

  static func recognizes(_ root: FileValue) -> Bool { root["resolutionOrder"] != nil }

  static func layout(of root: FileValue, in folder: TokenFolder) throws(ImportError) -> TokenLayout
  {
    guard let order = root["resolutionOrder"], !order.elements.isEmpty else {
      throw root.error("resolutionOrder must list the sets and modifiers to merge")
    }
    var reader = ResolverLayout(folder: folder)
    var choices: [TokenChoice] = []
    for item in order.elements { choices.append(try reader.choice(item)) }
    return TokenLayout(name: root["name"]?.string, choices: choices, notes: reader.notes)
  }

  private mutating func choice(_ item: FileValue) throws(ImportError) -> TokenChoice {
    var target = item
    if let reference = item["$ref"] {
      guard let found = try folder.source(at: reference) else { return TokenChoice(always: []) }
      target = found
    }
    // Keys beside a $ref override those of its target.
    func field(_ key: String) -> FileValue? { item[key] ?? target[key] }
    guard let contexts = field("contexts") else {
      return TokenChoice(always: try sources(field("sources")?.asList ?? [item], depth: 0))
    }
    let name =
      item["$ref"]?.string.flatMap { JSONReference($0).steps.last } ?? field("name")?.string
    var choice = TokenChoice(name: name ?? "", options: [], defaultName: field("default")?.string)
    for (name, list) in contexts.members {
      choice.options.append(TokenChoice.Option(name, try sources(list.asList, depth: 0)))
    }
    let modifier = "the modifier \(choice.name.quotedForMessage)"
    if choice.options.isEmpty {
      notes.append("\(modifier) has no contexts, and was ignored")
    } else if let fallback = field("default"), contexts[fallback.string ?? ""] == nil {
      notes.append("the default of \(modifier) is not one of its contexts, and was ignored")
    }
    return choice
  }

  /// Flattens a list of sources. Each is tokens, a reference to tokens, or a reference to a set of
  /// sources.
  private mutating func sources(_ list: [FileValue], depth: Int) throws(ImportError)
    -> [TokenSource]
  {
    var result: [TokenSource] = []
    for item in list {
      count += 1
      guard depth < JSONDocument.depthLimit else {
        throw item.error("sets refer to each other in a circle")
      }
      guard count <= Self.sourceLimit else {
        throw item.error("there are more sources than the limit of \(Self.sourceLimit)")
      }
      guard item.isObject else {
        throw item.error(
          "a source must be an object, not \(item.node.kind)",
          help: #"write one like { "$ref": "colors.tokens.json" }"#)
      }
      if let reference = item["$ref"], JSONReference(reference.string ?? "").file.isEmpty {
        let target = try folder.requireTarget(of: reference)
        guard target["contexts"] == nil else { throw item.error("a source cannot be a modifier") }
        if let inner = target["sources"] {
          result += try sources(inner.asList, depth: depth + 1)
          continue
        }
      }
      result.append(TokenSource(value: item))
    }
    return result
  }
}

extension FileValue {
  /// The elements of a list. Any other value counts as a list of one.
  fileprivate var asList: [FileValue] { node.elements == nil ? [self] : elements }
}
