import Tintproof
import TintproofFormats
import TintproofJSON
import TintproofSystem

enum ImportCommand {
  private static let formatNames: [String] = ImportFormat.all.map(\.name)
  private static let from: Option<ImportFormat, CommandError> = Option(
    name: "--from", placeholder: "FORMAT",
    summary: "One of \(formatNames.joined(separator: ", ")).", completion: .words { formatNames },
    parse: format(named:))
  private static let scheme: Option<String, Never> = Option(
    name: "--scheme", placeholder: "NAME", summary: "Which to take, of several in one file.")
  private static let map: Option<RoleMappings, CommandError> = Option(
    name: "--map", placeholder: "ROLE=TOKEN|FILE",
    summary: "Give a role a token's colour. It may be repeated.", completion: .files,
    parse: RoleMappings.init(argument:))
  private static let brand: Option<CSSColor, CommandError> = SharedOptions.brand(
    "The colour of primary.")
  private static let id: Option<String, CommandError> = Option(
    name: "--id", placeholder: "ID", summary: "The default is made from the name.", parse: themeID)
  private static let fix: Flag = Flag(
    name: "--fix", summary: "Make the theme pass, and keep its statuses apart.")
  private static let list: Flag = Flag(
    name: "--list", summary: "Name every token that was left out.")

  static let command: CommandDefinition = CommandDefinition(
    name: "import", summary: "Make a theme from a colour scheme, design tokens, CSS or an app.",
    details: """
      The format is told from the content. Notes and the verdict go to standard error. The exit \
      status is 0 whenever a theme was made, even one that does not pass.
      """,
    operands: [
      Operand(
        name: "FILE",
        summary:
          "A file, - for standard input, or a folder: tokens, .xcassets or Android's res.",
        completion: .files),
      Operand(
        name: "OTHER",
        summary: "A file for the other mode, or a stylesheet that overrides the first.",
        count: .optional,
        completion: .files),
    ],
    options: [from, scheme, map, brand, id, fix, list, SharedOptions.output, SharedOptions.force],
    examples: [
      UsageExample("import Nord.itermcolors -o nord.json", "Your terminal's colours."),
      UsageExample("import latte.conf mocha.conf --fix", "Light and dark, made to pass."),
      UsageExample("import globals.css -o acme.json", "A stylesheet's custom properties."),
      UsageExample("import tokens --map primary=color.brand.500", "A folder of design tokens."),
      UsageExample("import app/src/main/res", "An Android app, by day and by night."),
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let importer = try importer(for: arguments)
    let inputs = try inputs(arguments, console: console)
    var imported: ImportedTheme
    do {
      imported = try importer.importTheme(from: inputs)
    } catch {
      console.report(FindingPrinter(theme: nil, channel: console.errors).lines(for: error.finding))
      return error.isUnavailable || error.finding.code == .notFound ? .usageError : .rejected
    }
    let text = imported.theme.json()
    try console.writeResult(text, as: arguments)
    // Check the file, as `validate` will. It leaves out the roles that are computed the same.
    imported.theme = (try? Theme(json: text)) ?? imported.theme
    console.report(account(of: imported, listsAll: arguments.contains(list), on: console.errors))
    console.report(verdict(on: imported, writtenTo: arguments.outputPath))
    return .success
  }

  private static func importer(for arguments: Arguments) throws(CommandError) -> ThemeImporter {
    var importer = ThemeImporter(
      scheme: arguments.value(of: scheme), mappings: try arguments.values(of: map).flatMap(\.pairs),
      fixes: arguments.contains(fix))
    importer.format = try arguments.value(of: from)
    importer.brand = try arguments.value(of: brand)?.blended(over: .white)
    importer.id = try arguments.value(of: id)
    return importer
  }

  private static func format(named name: String) throws(CommandError) -> ImportFormat {
    guard let known = Spelling.match(name, in: formatNames), let format = ImportFormat(name: known)
    else { throw .unknown("format", name, among: formatNames) }
    return format
  }

  private static func themeID(_ text: String) throws(CommandError) -> String {
    guard Theme.isValid(id: text), !text.allSatisfy(\.isWhitespace) else {
      throw CommandError("--id must be \(Theme.idRule), not \(text.quotedForMessage)")
    }
    return text
  }

  private static func inputs(_ arguments: Arguments, console: Console) throws -> [ImportInput] {
    try Arguments.checkStandardInput(isNamedOnceIn: arguments.operands)
    try arguments.checkOutputIsNoOperand()
    return try arguments.operands.map { operand in
      guard operand == "-", case .bytes(let bytes, let name, _) = try console.input.rereadable()
      else { return .path(operand) }
      return .bytes(bytes, name: name, folder: nil)
    }
  }

  /// What was matched and assumed. Notes are wrapped only for a person, so that `grep` finds them.
  private static func account(of imported: ImportedTheme, listsAll: Bool, on channel: OutputChannel)
    -> [StyledLine]
  {
    let tables = imported.reports.flatMap {
      MatchTable(report: $0, depth: channel.depth, listsAll: listsAll).lines
    }
    let notes = imported.remarks.flatMap { note -> [StyledLine] in
      channel.isTerminal ? MatchTable.paragraph("note:", note) : ["\("note:", .strong) \(note)"]
    }
    let printer = FindingPrinter(theme: nil, channel: channel)
    let warnings = imported.warnings.flatMap { warning -> [StyledLine] in
      guard channel.isTerminal, let help = warning.help else { return printer.lines(for: warning) }
      var bare = warning
      bare.help = nil
      return printer.lines(for: bare) + MatchTable.paragraph("help:", help, indent: "  ")
    }
    return tables + notes + warnings
  }

  private static func verdict(on imported: ImportedTheme, writtenTo path: String?) -> [StyledLine] {
    let theme = imported.theme
    let report = ThemeValidator().validate(theme)
    let appearances = theme.appearances.map(\.rawValue).joined(separator: " and ")
    let action = path.map { "wrote \($0)" } ?? "made \(theme.id)"
    let pairs =
      "\(report.passingPairCount) of \(report.checkedPairCount) pairs pass at \(theme.level.rawValue)"
    let lacksBrand = report.isValid && imported.warnings.contains { $0.code == .noBrand }
    let mark: StyledLine = lacksBrand ? .caution : .mark(passes: report.isValid)
    let summary: StyledLine =
      "\(mark) \(action) (\(appearances)) from \(imported.format.name); \(pairs)"
    guard let first = report.errors.first else {
      let faint = report.warnings.filter { $0.code == .faintANSI }
      let help: StyledLine =
        "  \("help:", .strong) add --fix to keep them with no warning; \"\(Program.name) fix --strict\" moves them"
      let others = report.warnings.count - faint.count
      let warnings: StyledLine =
        "  \(String.count(others, "warning")), which \"\(Program.name) validate\" explains and --strict rejects"
      let faintLines: [StyledLine] = faint.map { "  \($0.message)" } + (faint.isEmpty ? [] : [help])
      return [summary] + (others > 0 ? [warnings] : []) + faintLines
    }
    return [
      summary, "  \(first.message)",
      "  \("help:", .strong) add --fix to make the least change that passes",
    ]
  }
}

/// A value of `--map`: `ROLE=TOKEN`, or a file of such lines or of a JSON object.
private struct RoleMappings {
  private static let sizeLimit: Int = 1 << 20

  private(set) var pairs: [ThemeImporter.Mapping] = []

  init(argument: String) throws(CommandError) {
    if argument.contains("="), File.kind(at: argument) == nil {
      try add(argument[...], from: "--map")
    } else {
      try add(file: argument)
    }
  }

  private mutating func add(file path: String) throws(CommandError) {
    let bytes: [UInt8]
    do {
      bytes = try File.read(path, limit: Self.sizeLimit)
    } catch {
      throw CommandError("cannot read \(error)", help: "--map takes ROLE=TOKEN, or a file of them")
    }
    let text = String(decoding: SourceText(decoding: bytes).bytes, as: UTF8.self)
    guard text.first(where: { !$0.isWhitespace }).map("{/".contains) != true else {
      return try add(JSONDocument(bytes: bytes), path: path)
    }
    let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    for (index, line) in lines.enumerated() {
      let content = line.prefix { $0 != "#" }
      if !content.allSatisfy(\.isWhitespace) { try add(content, from: "\(path):\(index + 1):") }
    }
  }

  private mutating func add(_ document: JSONDocument, path: String) throws(CommandError) {
    var lines = LineFinder(document.source)
    if let problem = document.problems.first {
      throw CommandError("\(path):\(lines.line(at: problem.range.lowerBound)): \(problem.message)")
    }
    for member in document.root?.members ?? [] where !member.key.hasPrefix("$") {
      let byAppearance = member.value.members?.map { ("\(member.key).\($0.key)", $0.value) }
      for (role, value) in byAppearance ?? [(member.key, member.value)] {
        guard let token = value.string else {
          let line = lines.line(at: value.range.lowerBound)
          throw CommandError("\(path):\(line): \(role.quotedForMessage) needs a token's name")
        }
        pairs.append(ThemeImporter.Mapping(role: role, token: token))
      }
    }
  }

  private mutating func add(_ text: Substring, from place: String) throws(CommandError) {
    let halves = text.split(separator: "=", maxSplits: 1).map { String($0).trimmed }
    guard halves.count == 2, !halves.contains("") else {
      throw CommandError(
        "\(place) \(String(text).quotedForMessage) is not ROLE=TOKEN",
        help: "write one such as primary=color.brand.500")
    }
    pairs.append(ThemeImporter.Mapping(role: halves[0], token: halves[1]))
  }
}
