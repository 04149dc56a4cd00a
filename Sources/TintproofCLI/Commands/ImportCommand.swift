import Tintproof
import TintproofFormats
import TintproofSystem

enum ImportCommand {
  private static let from: Option = Option(
    name: "--from", value: .text("FORMAT"),
    summary: "One of \(ImportFormat.all.map(\.name).joined(separator: ", ")).")
  private static let scheme: Option = Option(
    name: "--scheme", value: .text("NAME"), summary: "Which to take, of several in one file.")
  private static let map: Option = Option(
    name: "--map", value: .text("ROLE=TOKEN|FILE"),
    summary: "Give a role a token's colour. It may be repeated.")
  private static let brand: Option = Option(
    name: "--brand", value: .text("COLOR"), summary: "The colour of primary.")
  private static let id: Option = Option(
    name: "--id", value: .text("ID"), summary: "The default is made from the name.")
  private static let fix: Option = Option(
    name: "--fix", summary: "Make the least change with which the theme passes.")

  static let command: Command = Command(
    name: "import", summary: "Make a theme from a colour scheme or design tokens.",
    details: """
      The format is told from the content. Notes and the verdict go to standard error. The exit \
      status is 0 whenever a theme was made, even one that does not pass.
      """,
    operands: [
      Operand(name: "FILE", summary: "A file, - for standard input, or a folder of tokens."),
      Operand(
        name: "OTHER", summary: "A file for the other side, light or dark.", count: .optional),
    ],
    options: [from, scheme, map, brand, id, fix, .output, .force],
    examples: [
      Command.Example("import Nord.itermcolors -o nord.json", "Your terminal's colours."),
      Command.Example("import latte.conf mocha.conf --fix", "Two sides that pass."),
      Command.Example("import tokens --map primary=color.brand.500", "A folder of design tokens."),
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let importer = try importer(for: arguments)
    let inputs = try inputs(arguments, console: console)
    let imported: ImportedTheme
    do {
      imported = try importer.importTheme(from: inputs)
    } catch {
      console.remark(FindingPrinter(theme: nil, channel: console.errors).lines(for: error.finding))
      return error.isUnavailable || error.finding.code == .notFound ? .wrongCall : .refused
    }
    try console.deliver(imported.theme.json(), as: arguments)
    for note in imported.notes { console.note(note) }
    console.remark(verdict(on: imported, writtenTo: arguments.outputPath))
    return .success
  }

  private static func importer(for arguments: Arguments) throws(Failure) -> ThemeImporter {
    var importer = ThemeImporter(
      scheme: arguments[scheme],
      mappings: try RoleMappings(arguments: arguments.values[map.name] ?? []).pairs,
      id: arguments[id], fixes: arguments.contains(fix))
    if let name = arguments[from] {
      let names = ImportFormat.all.map(\.name)
      guard let known = Spelling.match(name, in: names) else {
        throw Failure.unknown("format", name, among: names)
      }
      importer.format = ImportFormat(name: known)
    }
    if let text = arguments[brand] {
      importer.brand = try CSSColor(argument: text, named: brand.name).blended(over: .white)
    }
    if let id = importer.id, !Theme.isValid(id: id) || id.allSatisfy(\.isWhitespace) {
      throw Failure("--id must be \(Theme.idRule), not \(id.quotedForMessage)")
    }
    return importer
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

  private static func verdict(on imported: ImportedTheme, writtenTo path: String?) -> [Line] {
    let theme = imported.theme
    let report = ThemeValidator().validate(theme)
    let sides = theme.appearances.map(\.rawValue).joined(separator: " and ")
    let deed = path.map { "wrote \($0)" } ?? "made \(theme.id)"
    let pairs =
      "\(report.passingPairCount) of \(report.checkedPairCount) pairs pass at \(theme.level.rawValue)"
    let summary: Line =
      "\(Line.mark(passes: report.isValid)) \(deed) (\(sides)) from \(imported.format.name); \(pairs)"
    guard let first = report.errors.first else { return [summary] }
    return [
      summary, "  \(first.message)",
      "  \("help:", .strong) add --fix to make the least change that passes",
    ]
  }
}
