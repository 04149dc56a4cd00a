import Tintproof

/// The custom properties of a CSS file and of the files that it imports.
struct Stylesheet {
  /// The most declarations and rules around them. It bounds the memory and work of the cascade.
  static let itemLimit: Int = 50_000
  /// The most bytes in a value that may be a colour.
  static let valueLimit: Int = 1024

  /// In source order. They include `color-scheme`.
  var declarations: [CSSDeclaration] = []
  /// The colour function that takes each property as its channels: `hsl` for `hsl(var(--x))`.
  var wrappers: [String: String] = [:]
  /// What was not read.
  var warnings: [Finding] = []
  var notes: [String] = []

  /// How many items a selector or a declaration counts as.
  static func weight(ofBytes count: Int) -> Int { 1 + count / 64 }
}

/// One `name: value`.
struct CSSDeclaration {
  let name: String
  /// The value's bytes, without `!important` and the space around it.
  let range: Range<Int>
  let isImportant: Bool
  let block: CSSBlock

  var text: String { block.file.source.text(in: range) }

  func error(_ message: String, help: String? = nil) -> TokenError {
    TokenError(message: message, help: help, file: block.file, range: range)
  }
}

/// A rule's block, which knows the rules around it.
final class CSSBlock {
  enum Kind {
    /// A style rule. The prelude is its selectors.
    case style
    /// A rule such as Tailwind's `@theme`, whose declarations belong to the root element.
    case root
    /// A file or a layer, which always applies.
    case group
    case media, supports
    /// Tailwind's `@variant`.
    case variant
    /// Tailwind's `@plugin`, in which daisyUI declares a theme.
    case plugin
    /// A rule that does not apply to the whole page, such as `@container`.
    case other
  }

  let kind: Kind
  let file: TokenFile
  let prelude: Range<Int>
  let parent: CSSBlock?
  /// The place of each enclosing layer among its siblings, outermost first.
  let layer: [Int]
  let depth: Int
  /// What this block and those around it count towards ``Stylesheet/itemLimit``.
  let weight: Int
  /// A plugin's options, such as `name`.
  var options: [String: String] = [:]

  init(
    _ kind: Kind, file: TokenFile, prelude: Range<Int>, in parent: CSSBlock?, layer: [Int]? = nil
  ) {
    self.kind = kind
    self.file = file
    self.prelude = prelude
    self.parent = parent
    self.layer = layer ?? parent?.layer ?? []
    depth = parent.map { $0.depth + 1 } ?? 0
    weight = (parent?.weight ?? 0) + Stylesheet.weight(ofBytes: prelude.count)
  }

  var components: [CSSComponent]? { CSSComponent.list(in: file.source.bytes, range: prelude) }

  /// The start of the prelude, on one line.
  var title: String {
    let text = file.source.text(in: prelude.prefix(100))
    let keyword = kind == .media ? "@media " : kind == .supports ? "@supports " : ""
    return keyword + text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }
}

/// Numbers cascade layers in the order in which they are first named.
struct LayerOrder {
  private struct Key: Hashable {
    let parent: Int?
    let name: String
  }

  /// Tailwind puts `@theme` in a layer before all others.
  static let theme: [Int] = [0]
  /// Below every layer, for the initial value in an `@property` rule.
  static let initial: [Int] = [-1]

  private var places: [Key: Int] = [:]
  private(set) var count: Int = 0

  /// The layer with a name such as `base.colors`. With no name, it is a new anonymous layer.
  mutating func layer(named name: [CSSComponent], in parent: [Int]) -> [Int] {
    let parts = name.filter { $0.kind == .identifier }.prefix(8)
    guard !parts.isEmpty else {
      count += 1
      return parent + [count]
    }
    return parts.reduce(parent) { parent, part in
      let key = Key(parent: parent.last, name: part.text)
      if let place = places[key] { return parent + [place] }
      count += 1
      places[key] = count
      return parent + [count]
    }
  }
}
