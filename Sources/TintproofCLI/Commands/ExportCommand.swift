import Tintproof
import TintproofFormats
import TintproofSystem

enum ExportCommand {
  /// What to write.
  private enum Target {
    case format(ExportFormat)
    case everyFormat
    case template(path: String)
  }

  private static let targetNames: [String] = ExportFormat.all.map(\.name) + ["all"]
  /// Programs and languages whose format has another name.
  private static let formatsByProgram: [String: ExportFormat] = [
    "bat": .tmTheme, "sublime": .tmTheme, "nvim": .neovim, "hx": .helix, "code": .vscode,
    "git": .delta, "xterm": .xresources, "urxvt": .xresources, "python": .textual, "rich": .textual,
    "go": .lipgloss, "bubbletea": .lipgloss, "rust": .ratatui, "ink": .typescript,
    "chalk": .typescript,
  ]
  private static let formatsHelp: String = "\"\(Program.name) export --help\" lists the formats"

  private static let to: Option<Target, CommandError> = Option(
    name: "--to", placeholder: "FORMAT", summary: "One of the formats below, or all.",
    completion: .words { targetNames }, parse: target(named:))
  private static let template: Option<String, Never> = Option(
    name: "--template", placeholder: "FILE",
    summary: "Fill this template instead, or - for standard input.", completion: .files)
  private static let output: Option<String, Never> = Option(
    name: SharedOptions.output.name, shortName: SharedOptions.output.shortName, placeholder: "PATH",
    summary: "Write to this file, or with --to all to this folder.", completion: .files)

  static let command: CommandDefinition = CommandDefinition(
    name: "export", summary: "Write a theme for an app, an editor, a terminal or another tool.",
    details: """
      A format marked * holds light and dark together. The others hold one mode: dark, unless \
      --appearance says otherwise. A template is any text with tags such as {{primary}} and \
      {{text|rgb}}.
      """,
    operands: [.theme],
    options: [to, template] + SharedOptions.themeChoice + [
      SharedOptions.appearance, output, SharedOptions.force,
    ],
    valueTable: ValueTable(
      title: "Formats",
      rows: ExportFormat.Group.all.map { group in
        let names = group.formats.map { $0.name + ($0.holdsBothSides ? "*" : "") }
        return (group.title, names.joined(separator: ", "))
      }),
    examples: [
      UsageExample("export acme.json --to css -o acme.css", "Write a style sheet."),
      UsageExample("export forest --to kitty --appearance light", "Print a terminal's colours."),
      UsageExample("export forest --to all -o forest", "Write every format, with a README."),
      UsageExample("export forest --template zathurarc.in", "Fill a template for any other tool."),
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let target = try chosenTarget(arguments)
    let theme = try ThemeFinder(arguments, console: console)
      .chosenTheme(operand: arguments.operands.first)
    let wanted =
      arguments.contains(SharedOptions.appearance) ? arguments.appearance(in: console) : nil
    do {
      switch target {
      case .format(let format): try write(theme, in: wanted, as: format, arguments, console)
      case .everyFormat: try writeFolder(of: theme, in: wanted, arguments, console)
      case .template(let path): try fill(path, with: theme, in: wanted, arguments, console)
      }
    } catch let error as TemplateError {
      console.report(FindingPrinter(theme: nil, channel: console.errors).lines(for: error.finding))
      return .usageError
    }
    if let wanted, !theme.appearances.contains(wanted) {
      console.warn(
        "the theme has no \(wanted.rawValue) mode, so this is its \(wanted.opposite.rawValue) one")
    }
    if !ThemeValidator().validate(theme).isValid {
      console.warn("the theme does not pass; \"\(Program.name) validate\" says why")
    }
    return .success
  }

  // MARK: Arguments

  private static func chosenTarget(_ arguments: Arguments) throws(CommandError) -> Target {
    let path = arguments.value(of: template)
    let inputs = [arguments.operands.first, arguments.value(of: SharedOptions.theme), path]
    try Arguments.checkStandardInput(isNamedOnceIn: inputs)
    try arguments.checkOutput(isNoneOf: inputs.compactMap(\.self).filter(isFile))
    switch (try arguments.value(of: to), path) {
    case (let target?, nil): return target
    case (nil, let path?): return .template(path: path)
    case (nil, nil): throw CommandError("--to or --template is missing", help: formatsHelp)
    default:
      throw CommandError("--to and --template cannot be used together", help: "leave one out")
    }
  }

  /// A theme's id may also be the name of the output, as in `export forest -o forest`.
  private static func isFile(_ input: String) -> Bool {
    !Theme.builtIn.contains { $0.id == input } && File.kind(at: input) == .regular
  }

  private static func target(named name: String) throws(CommandError) -> Target {
    if name.lowercased() == "all" { return .everyFormat }
    if let format = formatsByProgram[name.lowercased()] {
      throw CommandError(
        "unknown format \(name.quotedForMessage)", help: "the format for it is \"\(format)\"")
    }
    guard let format = ExportFormat(name: name.lowercased()) else {
      throw .unknown(
        "format", name, among: targetNames, otherwise: "\(formatsHelp); --template makes any other")
    }
    return .format(format)
  }

  // MARK: Writing

  private static func write(
    _ theme: Theme, in wanted: Appearance?, as format: ExportFormat, _ arguments: Arguments,
    _ console: Console
  ) throws(CommandError) {
    try save(theme.exported(as: format, appearance: wanted), arguments, console)
    if wanted == nil, !format.holdsBothSides, theme.appearances.count > 1 {
      console.note("this is the dark mode; --appearance light gives the other")
    }
    // A script that reads from a pipe already knows where the file goes.
    guard arguments.outputPath != nil || console.output.isTerminal else { return }
    if let path = arguments.outputPath { console.note("wrote \(path)") }
    console.note(format.destination(of: theme))
    if theme.fileStem != theme.id, format.destination.contains("ID") {
      console.warn(
        "the id \(theme.id.quotedForMessage) is not a safe file name; change it to "
          + "\"\(theme.fileStem)\", so that names inside the files match")
    }
  }

  /// Creates the file's folder too, since one such as `~/.config/nvim/colors` is often missing.
  private static func save(_ text: String, _ arguments: Arguments, _ console: Console)
    throws(CommandError)
  {
    do {
      if let path = arguments.outputPath { try Folder.create(Path.folder(of: path)) }
    } catch {
      throw CommandError("cannot write \(error)")
    }
    try console.writeResult(text, as: arguments)
  }

  private static func writeFolder(
    of theme: Theme, in wanted: Appearance?, _ arguments: Arguments, _ console: Console
  ) throws(CommandError) {
    guard let folder = arguments.outputPath else {
      throw CommandError("--to all needs a folder", help: "add -o FOLDER")
    }
    let files = ExportFolder(theme, appearance: wanted).files
    try FileBatch(folder: folder, entries: files)
      .write(replacing: arguments.contains(SharedOptions.force))
    console.note("wrote \(files.count) files; \(Path.join(folder, "README.md")) says where they go")
    if theme.fileStem != theme.id {
      console.note(
        "\(theme.id.quotedForMessage) is not a safe file name, so they use the id "
          + "\"\(theme.fileStem)\"")
    }
  }

  private static func fill(
    _ path: String, with theme: Theme, in wanted: Appearance?, _ arguments: Arguments,
    _ console: Console
  ) throws {
    let filled = try readTemplate(at: path, console: console).filled(
      with: theme, appearance: wanted)
    try save(filled.text, arguments, console)
    let printer = FindingPrinter(theme: nil, channel: console.errors)
    console.report(filled.warnings.flatMap(printer.lines))
  }

  private static func readTemplate(at path: String, console: Console) throws -> ExportTemplate {
    guard path == "-" else { return try ExportTemplate(contentsOf: path) }
    if case .bytes(let bytes, let name, _) = console.input {
      return try ExportTemplate(bytes: bytes, path: name)
    }
    do {
      let bytes = try Stream.standardInput.readToEnd(limit: ExportTemplate.sizeLimit)
      return try ExportTemplate(bytes: bytes, path: "stdin")
    } catch let error as FileError {
      throw CommandError("cannot read \(error)")
    }
  }
}
