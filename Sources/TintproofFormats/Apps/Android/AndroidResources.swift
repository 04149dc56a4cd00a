import Tintproof
import TintproofJSON

/// The colours and styles in the XML files of one `values` folder.
struct AndroidResources {
  /// A colour, or an item of a style, as it is written.
  struct Entry {
    let name: String
    /// The value, or `nil` if it is too long or has an entity that cannot be expanded.
    var text: String?
    let file: TokenFile
    let range: Range<Int>

    func error(_ message: String, help: String? = nil) -> TokenError {
      TokenError(message: message, help: help, file: file, range: range)
    }
  }

  struct Style {
    let name: String
    let parent: String?
    var items: [Entry] = []
  }

  private static let entryLimit: Int = 50_000
  private static let partLimit: Int = 8

  /// The colours in file order. A name that is defined twice is here twice.
  private(set) var colors: [Entry] = []
  private(set) var styles: [Style] = []
  private var entryCount: Int = 0

  /// The names that have two different values.
  var conflicts: [String] {
    Dictionary(grouping: colors, by: \.name).filter { _, entries in
      entries.contains { $0.text?.lowercased() != entries[0].text?.lowercased() }
    }.keys.sorted()
  }

  mutating func add(_ source: ImportSource) throws(ImportError) {
    let file = TokenFile(path: source.path, source: SourceText(decoding: source.utf8))
    var scanner = XMLScanner(source)
    var entities = XMLEntities()
    var isInStyle = false
    while let event = try scanner.next() {
      if case .declaration(let declaration) = event {
        entities.add(declaration)
        try count(declaration, in: source)
      }
      guard case .start(let element, let tag) = event else { continue }
      if scanner.depth == 2 { isInStyle = element.equals("style") }
      let isItem = element.equals("item")
      let isColor =
        scanner.depth == 2
        && (element.equals("color") || (isItem && tag.attribute("type")?.equals("color") == true))
      guard isColor || (isInStyle && (scanner.depth == 2 || isItem)) else { continue }
      try count(tag, in: source)
      guard let name = tag.attribute("name").flatMap(entities.expanding) else {
        throw source.syntaxError(
          "this <\(element.string)> needs a name in quotes, of at most "
            + "\(XMLEntities.lengthLimit) bytes", at: tag)
      }
      if isInStyle, !isItem {
        let parent = tag.attribute("parent").flatMap(entities.expanding)
        styles.append(Style(name: name, parent: parent))
        continue
      }
      let (text, range) = try Self.content(of: &scanner, entities: entities)
      let entry = Entry(name: name, text: text, file: file, range: range ?? tag.indices)
      if isColor { colors.append(entry) } else { styles[styles.count - 1].items.append(entry) }
    }
  }

  private mutating func count(_ place: ConfigText, in source: ImportSource) throws(ImportError) {
    entryCount += 1
    guard entryCount > Self.entryLimit else { return }
    throw .tooMany(
      "colours, style items and entities", limit: Self.entryLimit,
      at: source.location(ofText: place.indices))
  }

  /// Reads to the end of the element that has just started.
  private static func content(of scanner: inout XMLScanner, entities: XMLEntities)
    throws(ImportError) -> (text: String?, range: Range<Int>?)
  {
    let depth = scanner.depth
    var parts: [String?] = []
    var range: Range<Int>?
    while scanner.depth >= depth, let event = try scanner.next() {
      // Comments can split a value into any number of parts, each with entities to expand.
      guard parts.count <= partLimit else { continue }
      switch event {
      case .text(let part, _):
        range = range ?? part.indices
        parts.append(entities.expanding(part))
      case .characterData(let part): parts.append(part.string)
      default: break
      }
    }
    let text = parts.compactMap(\.self).joined()
    let isWhole = parts.count <= partLimit && !parts.contains(nil)
    return (isWhole && text.utf8.count <= XMLEntities.lengthLimit ? text.trimmed : nil, range)
  }
}
