import Tintproof
import TintproofSystem
import TintproofThemeLog

enum FixCommand {
  private static let level: Option<ContrastLevel, Never> = SharedOptions.level(
    "Reach this level, and write it in the file.")
  private static let keep: Option<[String], Never> = Option(
    name: "--keep", placeholder: "ROLE", summary: "Leave this role as it is. It may be repeated.",
    completion: .words { ColorRole.builtIn.map(\.name) },
    parse: { $0.split(separator: ",", omittingEmptySubsequences: false).map(String.init) })
  private static let strict: Flag = Flag(
    name: "--strict", summary: "Clear warnings too, and fail if one remains.")
  private static let write: Flag = Flag(
    name: "--write", summary: "Change the file itself instead of printing it.")

  static let command: CommandDefinition = CommandDefinition(
    name: "fix", summary: "Make a theme pass with the least visible change.",
    details: """
      It prints the file with its comments, order and aliases, and lists each change on standard \
      error. The exit status is 1 if the file has errors other than contrast, if the kept roles \
      leave no way to pass, or if a warning remains with --strict.
      """,
    operands: [.theme],
    options: [level, keep, strict, write] + SharedOptions.themeChoice + [
      SharedOptions.output, SharedOptions.force,
    ],
    examples: [
      UsageExample("fix acme.json --write", "Fix the file in place."),
      UsageExample("fix acme.json --keep primary --keep background", "Spare the brand."),
      UsageExample("fix acme.json --strict --write", "Clear the warnings too."),
      UsageExample("fix forest --level AAA -o forest-aaa.json", "Raise a theme to AAA."),
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    if arguments.contains(write), arguments.contains(SharedOptions.output) {
      throw CommandError("--write and --output cannot be used together", help: "leave one out")
    }
    let finder = try ThemeFinder(arguments, console: console)
    let source = try finder.requiredSource(operand: arguments.operands.first, of: "fix")
    let (result, original, isFile) = finder.open(source)
    ThemeLog.checked(result)
    guard let opened = result.theme, let original else { throw UnusableTheme(result: result) }
    // The text that is made for a built-in theme may write roles that the theme itself adapts.
    let theme = isFile ? opened : original.load(with: finder.loader).theme ?? opened
    if arguments.contains(write), !isFile {
      throw CommandError(
        "--write needs a theme file, and \(result.path.quotedForMessage) is not one",
        help: "use -o FILE to save the result")
    }
    let kept = try keptRoles(arguments, of: theme)
    let isStrict = arguments.contains(strict)
    let repair: Repair
    do {
      repair = try theme.repaired(
        level: arguments.value(of: level), keeping: kept,
        clearing: isStrict ? .allWarnings : .addedWarnings)
    } catch {
      console.report(RepairReport.lines(for: error))
      return .rejected
    }
    var document = original
    let notes = try document.apply(repair, with: finder.loader)
    // The edits can push the file over a limit. Never write a file that would not load.
    let verdict = finder.loader.check(document.source)
    guard verdict.status == .accepted else { throw UnusableTheme(result: verdict) }
    if !arguments.contains(write) {
      try console.writeResult(document.bytes, as: arguments)
    } else if document != original {
      try console.save(document.bytes, to: document.path, replacing: true)
    }
    let remaining = isStrict ? explained(verdict.report.warnings, in: repair.theme, kept: kept) : []
    let report = RepairReport(
      repair: repair, notes: notes, remaining: remaining, verdict: verdict, channel: console.errors)
    console.report(report.lines)
    return remaining.isEmpty ? .success : .rejected
  }

  /// Each warning that a strict repair left, with the reason in place of its help.
  private static func explained(_ warnings: [Finding], in theme: Theme, kept: Set<ColorRole>)
    -> [Finding]
  {
    guard !warnings.isEmpty else { return [] }
    let withNothingKept = (try? theme.repaired(clearing: .allWarnings).theme) ?? theme
    let unavoidable = ThemeValidator().validate(withNothingKept).warnings
    let options = kept.map { "--keep \($0)" }.sorted().joined(separator: " ")
    return warnings.map { warning in
      var warning = warning
      if warning.appearance == nil {
        warning.help = "it is not about a colour" + (warning.help.map { "; \($0)" } ?? "")
      } else if kept.isEmpty
        || unavoidable.contains(where: {
          $0.code == warning.code && $0.appearance == warning.appearance
        })
      {
        warning.help =
          "these surfaces leave too few shades that pass; make them lighter or darker, or change a hue"
      } else {
        warning.help = "it cannot be cleared with \(options)"
      }
      return warning
    }
  }

  private static func keptRoles(_ arguments: Arguments, of theme: Theme) throws -> Set<ColorRole> {
    let roles = theme.light.roles + theme.dark.roles.filter { !theme.light.roles.contains($0) }
    let names = arguments.values(of: keep).joined()
    return Set(
      try names.map { name in
        guard let role = roles.first(where: { Spelling.folded($0.name) == Spelling.folded(name) })
        else { throw CommandError.unknown("role", name, among: roles.map(\.name)) }
        return role
      })
  }
}

/// What `fix` did: a line for each change, then the verdict on the result.
private struct RepairReport {
  let repair: Repair
  /// Descriptions of edits to the file other than changes of colour.
  let notes: [String]
  /// The warnings that `--strict` could not clear. The help of each says why.
  let remaining: [Finding]
  let verdict: LoadResult
  let channel: OutputChannel

  var lines: [StyledLine] {
    let rows =
      repair.changes.map {
        ("\($0.appearance.rawValue).\($0.role)", $0.before, $0.after, $0.reason)
      }
      + repair.ansiChanges.map {
        ("ansi.\($0.appearance.rawValue).\($0.index)", $0.before, $0.after, $0.reason)
      }
    let width = rows.map(\.0.columns).max() ?? 0
    let changes = rows.map { key, before, after, reason -> StyledLine in
      "\(key.padded(to: width))  \(swatch(before)) → \(swatch(after))  \(reason)"
    }
    let warnings = remaining.flatMap { warning -> [StyledLine] in
      ["\("remains:", .strong) \(warning.message)", "  \("why:", .strong) \(warning.help ?? "")"]
    }
    let details = changes + notes.map { "\("note:", .strong) \($0)" } + warnings
    return details + (details.isEmpty ? [] : [""]) + [summary]
  }

  static func lines(for error: RepairError) -> [StyledLine] {
    let options = error.roles.map { "--keep \($0)" }.joined(separator: " or ")
    return ["\("error:", .strong) \(error)", "  help: leave out \(options)"]
  }

  private var summary: StyledLine {
    let changes = repair.changes.count + repair.ansiChanges.count
    var parts = [
      changes > 0 ? String.count(changes, "change") : notes.isEmpty ? "nothing to change" : nil,
      "all \(verdict.checkedPairCount) pairs pass at \(repair.theme.level.rawValue)",
    ].compactMap(\.self)
    let warnings = verdict.report.warnings.count
    if warnings > 0 { parts.append("validate has \(String.count(warnings, "warning"))") }
    return
      "\(StyledLine.mark(passes: remaining.isEmpty)) \(repair.theme.id, .strong): \(parts.joined(separator: "; "))"
  }

  private func swatch(_ color: Color) -> StyledLine {
    let ink = color.label(at: .aa)
    return StyledLine.sample(color.description, ink, on: color, depth: channel.depth) ?? "\(color)"
  }
}
