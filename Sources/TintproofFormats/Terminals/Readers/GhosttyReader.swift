import Tintproof

/// Reads Ghostty's `key = value` lines, and follows `config-file`.
struct GhosttyReader: FormatReader {
  private var scheme: PartialScheme = PartialScheme()
  private var includes: IncludedFiles
  private var theme: String?

  static func recognizes(_ source: ImportSource) -> Bool {
    // Stop at the first section. Ghostty has none, unlike the INI and TOML files that use the same
    // keys.
    source.configLines.lazy.prefix { !$0.begins("[") }.contains { line in
      guard let (key, value) = line.halves(around: "=") else { return false }
      switch key.string {
      case "palette": return value.withoutQuotes.halves(around: "=") != nil
      case "background", "foreground":
        return value.begins("#") || color(value.withoutQuotes.string) != nil
      case "config-file", "font-family": return true
      case "theme": return !value.begins("\"") && !value.begins("'")
      default: return false
      }
    }
  }

  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> ReadResult
  {
    var reader = GhosttyReader(includes: IncludedFiles(of: source))
    try reader.read(source)
    if let theme = reader.theme {
      let note = "the theme \(theme.quotedForMessage) was not read; import its own file"
      reader.scheme.notes.insert(note, at: 0)
    }
    return try reader.scheme.readResult(by: .ghostty, path: source.path)
  }

  private mutating func read(_ source: ImportSource) throws(ImportError) {
    var files: [ConfigText] = []
    for line in source.configLines {
      guard let (key, quoted) = line.halves(around: "=") else { continue }
      let value = quoted.withoutQuotes
      switch key.string {
      case "background": try set(.background, to: value, in: source)
      case "foreground": try set(.foreground, to: value, in: source)
      case "selection-background": try? set(.selection, to: value, in: source)
      case "selection-foreground": try? set(.selectedText, to: value, in: source)
      case "palette": try readPalette(value, in: source)
      case "theme": theme = value.isEmpty ? nil : value.string
      case "config-file" where !value.isEmpty && files.count <= IncludedFiles.limit:
        files.append(value.dropFirst(value.begins("?") ? 1 : 0).withoutQuotes)
      default: break
      }
    }
    // Ghostty reads included files last, wherever the `config-file` line is.
    for name in files {
      if let file = try includes.open(name, in: source, notes: &scheme.notes) { try read(file) }
    }
  }

  private mutating func readPalette(_ entry: ConfigText, in source: ImportSource)
    throws(ImportError)
  {
    guard !entry.isEmpty else {
      for index in 0..<16 { scheme.colors[.ansi(index)] = nil }
      return
    }
    guard let (number, value) = entry.halves(around: "="), let index = Self.index(number.string)
    else {
      throw ImportError(
        "the palette entry \(entry.string.quotedForMessage) is cut short or has no index",
        help: "write an index up to 255 and a colour, as in 4=#81a2be",
        at: source.location(ofText: entry.indices), code: .syntax)
    }
    guard index < 16 else { return }
    let slot = SchemeSlot.ansi(Int(index))
    scheme.colors[slot] = try source.color(value.withoutComment, of: slot, parse: Self.color)
  }

  /// Sets a colour. An empty value resets it to the default.
  private mutating func set(_ slot: SchemeSlot, to value: ConfigText, in source: ImportSource)
    throws(ImportError)
  {
    scheme.colors[slot] =
      value.isEmpty ? nil : try source.color(value.withoutComment, of: slot, parse: Self.color)
  }

  private static func index(_ text: String) -> UInt8? {
    let radix = ["0b": 2, "0o": 8, "0x": 16][text.prefix(2)]
    return UInt8(text.dropFirst(radix == nil ? 0 : 2), radix: radix ?? 10)
  }

  private static func color(_ text: String) -> Color? {
    Color(x11: text) ?? Color(terminalHex: text)
  }
}
