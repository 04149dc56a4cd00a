import Tintproof
import TintproofJSON
import TintproofSystem

/// Reads rules and declarations as CSS Syntax Level 3 does, and keeps only the custom properties.
struct StylesheetParser {
  private static let layerLimit: Int = 1000
  private static let depthLimit: Int = 32
  private static let importLimit: Int = 256
  /// Finding a warning's line takes a pass over the file, so only the first few are given.
  private static let warningLimit: Int = 10
  private static let wrappers: Set<String> = [
    "rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch",
  ]

  /// A declaration, or the start of a rule.
  private struct Statement {
    /// The first two tokens, and the last three. Spaces do not count.
    var head: [CSSToken] = []
    var tail: (CSSToken?, CSSToken?, CSSToken?)
    /// Where the third token starts.
    var valueStart: Int?
    /// The `;`, `{` or `}` after it, or nil at the end of the file.
    var terminator: CSSToken?
    /// Whether it has a stray bracket or an unclosed string.
    var isMalformed: Bool = false
    /// A later `--name:` in it, which was meant as a declaration of its own.
    var swallowed: CSSToken?

    var end: Int { tail.2?.range.upperBound ?? 0 }
    var range: Range<Int> { (head.first?.range.lowerBound ?? 0)..<end }
    var hasBlock: Bool { terminator?.kind == .symbol("{") }
  }

  private var sheet: Stylesheet = Stylesheet()
  private var layers: LayerOrder = LayerOrder()
  private var tokens: CSSTokenizer = CSSTokenizer([])
  /// The folder of the file that was given, which its imports must stay in.
  private var root: String?
  /// The files that are being read, by canonical path.
  private var openFiles: [String?] = []
  private var itemCount: Int = 0
  private var importCount: Int = 0
  private var totalSize: Int = 0
  private var warningCount: Int = 0

  /// Reads files as one stylesheet, as a page that links them in this order has them.
  static func parse(_ sources: [ImportSource]) throws(ImportError) -> Stylesheet {
    var parser = StylesheetParser()
    for source in sources {
      parser.root = source.folder.flatMap(Path.canonical)
      try parser.read(source, in: nil)
    }
    if parser.warningCount > warningLimit {
      parser.sheet.notes.append("\(parser.warningCount - warningLimit) more parts were not read")
    }
    return parser.sheet
  }

  // MARK: Rules

  private mutating func read(_ source: ImportSource, in parent: CSSBlock?) throws(ImportError) {
    totalSize += source.bytes.count
    try ImportSource.checkTotal(size: totalSize)
    let file = TokenFile(path: source.path, source: SourceText(decoding: source.utf8))
    let outer = tokens
    tokens = CSSTokenizer(file.source.bytes)
    openFiles.append(root == nil ? nil : Path.canonical(source.path))
    try readContents(of: CSSBlock(.group, file: file, prelude: 0..<0, in: parent), openedBy: nil)
    openFiles.removeLast()
    tokens = outer
  }

  /// - Parameter brace: The block's opening brace, or nil for a whole file.
  private mutating func readContents(of block: CSSBlock, openedBy brace: CSSToken?)
    throws(ImportError)
  {
    guard block.depth <= Self.depthLimit else {
      throw ImportError(
        "rules and imports are nested deeper than the limit of \(Self.depthLimit) levels",
        at: block.file.location(of: brace?.range ?? 0..<0), code: .limit)
    }
    while true {
      let statement = try nextStatement(in: block.file)
      warnOfLoss(in: statement, file: block.file)
      if statement.head.first?.kind == .atKeyword {
        try readAtRule(statement, in: block)
      } else if statement.hasBlock {
        let rule = CSSBlock(.style, file: block.file, prelude: statement.range, in: block)
        try readContents(of: rule, openedBy: statement.terminator)
      } else {
        try readDeclaration(statement, in: block)
      }
      guard let terminator = statement.terminator else {
        if let start = tokens.unclosedComment { throw unclosed(start..<start + 2, in: block.file) }
        if let brace { throw unclosed(brace.range, in: block.file) }
        return
      }
      guard terminator.kind == .symbol("}") else { continue }
      if brace != nil { return }
      throw ImportError(
        "this } closes nothing, so a browser would skip the rule after it", help: "remove it",
        at: block.file.location(of: terminator.range), code: .syntax)
    }
  }

  /// A browser closes what is open at the end. But the file may have lost its dark mode, or half of
  /// a colour.
  private func unclosed(_ range: Range<Int>, in file: TokenFile) -> ImportError {
    ImportError(
      "\(file.source.text(in: range).quotedForMessage) is never closed",
      help: "close it, or check whether the file was cut short", at: file.location(of: range),
      code: .syntax)
  }

  private mutating func nextStatement(in file: TokenFile) throws(ImportError) -> Statement {
    var statement = Statement()
    var open: [CSSToken] = []
    var isCustom = false
    while let token = tokens.next() {
      if token.kind == .space { continue }
      if open.isEmpty, case .symbol(let symbol) = token.kind {
        if symbol == ";" || symbol == "}" || (symbol == "{" && !isCustom) {
          statement.terminator = token
          return statement
        }
        if symbol == ":", let name = statement.tail.2, isCustomName(name) {
          if statement.head.count == 1 { isCustom = true } else { statement.swallowed = name }
        }
      }
      if token.closer != nil {
        guard open.count < Stylesheet.itemLimit else { throw unclosed(open[0].range, in: file) }
        open.append(token)
      } else if token.kind == open.last?.closer {
        open.removeLast()
      } else if token.kind == .badString || token.kind == .symbol(")") {
        statement.isMalformed = true
      }
      if token.kind == .identifier { noteWrapper(of: token, after: statement) }
      if statement.head.count < 2 {
        statement.head.append(token)
      } else if statement.valueStart == nil {
        statement.valueStart = token.range.lowerBound
      }
      statement.tail = (statement.tail.1, statement.tail.2, token)
    }
    if let bracket = open.first { throw unclosed(bracket.range, in: file) }
    return statement
  }

  private func isCustomName(_ token: CSSToken) -> Bool {
    token.kind == .identifier && tokens.text(of: token).utf8.starts(with: "--".utf8)
  }

  private mutating func noteWrapper(of name: CSSToken, after statement: Statement) {
    guard let outer = statement.tail.1, outer.kind == .function, let inner = statement.tail.2,
      inner.kind == .function, tokens.text(of: inner).lowercased() == "var",
      case let function = tokens.text(of: outer).lowercased(), Self.wrappers.contains(function),
      sheet.wrappers.count < Stylesheet.itemLimit
    else { return }
    sheet.wrappers[tokens.text(of: name)] = function
  }

  private mutating func readAtRule(_ statement: Statement, in parent: CSSBlock) throws(ImportError)
  {
    let file = parent.file
    let prelude = statement.head[0].range.upperBound..<statement.end
    let keyword = tokens.text(of: statement.head[0]).lowercased()
    var parts: [CSSComponent] { CSSComponent.list(in: file.source.bytes, range: prelude) ?? [] }
    guard layers.count <= Self.layerLimit else {
      throw .tooMany("layers", limit: Self.layerLimit, at: file.location(of: prelude))
    }
    guard statement.hasBlock else {
      if keyword == "import" { try readImport(parts.withoutSpaces, in: parent) }
      if keyword == "layer" {
        for name in parts.arguments { _ = layers.layer(named: name, in: parent.layer) }
      }
      return
    }
    let (kind, layer): (CSSBlock.Kind, [Int]?) =
      switch keyword {
      case "layer": (.group, layers.layer(named: parts, in: parent.layer))
      case "theme": (.root, LayerOrder.theme)
      case "property": (.root, LayerOrder.initial)
      case "media": (.media, nil)
      case "supports": (.supports, nil)
      case "variant": (.variant, nil)
      case "plugin": (.plugin, nil)
      default: (.other, nil)
      }
    let block = CSSBlock(
      kind, file: file, prelude: kind == .other ? statement.range : prelude, in: parent,
      layer: layer)
    try readContents(of: block, openedBy: statement.terminator)
  }

  // MARK: Declarations

  private mutating func readDeclaration(_ statement: Statement, in block: CSSBlock)
    throws(ImportError)
  {
    guard let first = statement.head.first else { return }
    if block.kind == .plugin, let value = statement.tail.2,
      case let option = tokens.text(of: first), ["name", "default", "prefersdark"].contains(option)
    {
      block.options[option] = tokens.text(of: value)
    }
    // Tailwind's `--color-*: initial` removes its own defaults, which are not read anyway.
    guard let name = propertyName(first, in: block), statement.head.last?.kind != .symbol("*")
    else { return }
    guard statement.head.last?.kind == .symbol(":"), !statement.isMalformed else {
      return warn(
        "\(name.quotedForMessage) was not read, as a browser would not read it",
        help: "check its colon, brackets and quotes", at: first.range, in: block.file)
    }
    // A longer value, such as an image, is never parsed.
    let size = name.utf8.count + min(statement.end - first.range.upperBound, Stylesheet.valueLimit)
    itemCount += Stylesheet.weight(ofBytes: size)
    if sheet.declarations.last?.block !== block { itemCount += block.weight }
    guard itemCount <= Stylesheet.itemLimit else {
      throw .tooMany(
        "custom properties and rules around them", limit: Stylesheet.itemLimit,
        at: block.file.location(of: first.range))
    }
    let isImportant =
      statement.tail.1?.kind == .symbol("!")
      && statement.tail.2.map { tokens.text(of: $0).lowercased() } == "important"
    let end = (isImportant ? statement.tail.0?.range.upperBound : nil) ?? statement.end
    let range = min(statement.valueStart ?? end, end)..<end
    sheet.declarations.append(
      CSSDeclaration(name: name, range: range, isImportant: isImportant, block: block))
  }

  /// The property that a declaration sets, if it has to do with a theme.
  private func propertyName(_ token: CSSToken, in block: CSSBlock) -> String? {
    guard token.kind == .identifier else { return nil }
    let name = tokens.text(of: token)
    // Tailwind's utilities pass values to each other in these.
    if name.hasPrefix("--tw-") { return nil }
    if isCustomName(token) { return name }
    switch name.lowercased() {
    case "color-scheme": return "color-scheme"
    case "initial-value" where block.layer == LayerOrder.initial:
      return block.title.hasPrefix("--tw-") ? nil : block.title
    default: return nil
    }
  }

  /// Reports the two slips after which a browser silently drops what follows.
  private mutating func warnOfLoss(in statement: Statement, file: TokenFile) {
    guard let first = statement.head.first else { return }
    if statement.head.map(\.kind) == [.symbol("/"), .symbol("/")] {
      guard statement.hasBlock || statement.swallowed != nil else { return }
      warn(
        "// starts no comment in CSS, so what follows it was not read", help: "write /* … */",
        at: first.range, in: file)
    } else if let lost = statement.swallowed, !statement.hasBlock {
      warn(
        "\(tokens.text(of: lost).quotedForMessage) was not read, as a browser would not read it",
        help: "put a ; before it", at: lost.range, in: file)
    }
  }

  private mutating func warn(
    _ message: String, help: String, at range: Range<Int>, in file: TokenFile
  ) {
    warningCount += 1
    guard warningCount <= Self.warningLimit else { return }
    sheet.warnings.append(
      Finding(
        severity: .warning, code: .invalidValue, message: message, help: help,
        location: file.location(of: range)))
  }

  // MARK: Imports

  private mutating func readImport(_ parts: [CSSComponent], in parent: CSSBlock) throws(ImportError)
  {
    guard let target = parts.first else { return }
    let file = parent.file
    importCount += 1
    guard importCount <= Self.importLimit else {
      throw .tooMany("imports", limit: Self.importLimit, at: file.location(of: target.range))
    }
    guard let path = path(importedBy: target, in: file), !openFiles.contains(Path.canonical(path))
    else { return }
    var block = parent
    for part in parts.dropFirst() {
      if part.isKeyword("layer") || part.isFunction("layer") {
        let layer = layers.layer(named: part.children, in: parent.layer)
        block = CSSBlock(.group, file: file, prelude: part.range, in: block, layer: layer)
      } else if part.isFunction("supports") {
        let condition = part.range.dropFirst("supports".count)
        block = CSSBlock(.supports, file: file, prelude: condition, in: block)
      } else if part.kind != .function {
        let queries = part.range.lowerBound..<parts[parts.count - 1].range.upperBound
        block = CSSBlock(.media, file: file, prelude: queries, in: block)
        break
      }
    }
    try read(ImportSource(path: path, regularOnly: true), in: block)
  }

  /// The file that an `@import` names. If it cannot be read, this reports why and returns nil.
  private mutating func path(importedBy target: CSSComponent, in file: TokenFile) -> String? {
    let name = (target.kind == .function ? target.children.withoutSpaces.first : target)?.text ?? ""
    let skipped = "@import \(name.quotedForMessage) was not read"
    if name.contains(":") || name.hasPrefix("//") {
      sheet.notes.append("\(skipped): imports never go to the network")
      return nil
    }
    let relative = String(name.trimmed.prefix { $0 != "?" && $0 != "#" })
    let written = Path.join(Path.folder(of: file.path), relative)
    let reason: String
    if let root {
      // Bundlers let the extension be left out.
      if let path = [written, written + ".css"].first(where: { File.kind(at: $0) == .regular }) {
        if Path.canonical(path)?.hasPrefix(root == "/" ? root : root + "/") == true { return path }
        reason = "it is outside the folder of the file given"
      } else if !relative.hasPrefix("."), !relative.lowercased().hasSuffix(".css") {
        sheet.notes.append("\(skipped): it is a package, not a file in the folder")
        return nil
      } else {
        reason = "there is no such file"
      }
    } else {
      reason = "piped CSS has no folder"
    }
    warn(
      "\(skipped): \(reason)",
      help: "if it has colours, put it beside the file and import that file",
      at: target.range, in: file)
    return nil
  }
}
