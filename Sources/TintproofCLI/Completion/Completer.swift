import Tintproof
import TintproofRemote

/// Completes a partly typed command line, which it splits by the same rules as a full one.
@MainActor
struct Completer {
  private let console: Console
  private let words: [ArgumentToken]
  /// The operands after the command's name.
  private let operands: [String]
  private let command: CommandDefinition
  private let current: String

  init(_ before: some Sequence<String>, typing current: String, console: Console) {
    let path = Invocation(Array(before), root: Program.root).path
    // Split `current` with the rest, to learn whether it follows `--` or is an option's value.
    words = ArgumentToken.words(
      in: before + [current], options: Program.root.optionsInTree + [SharedOptions.log])
    let depth = path.name.count { $0 == " " }
    operands = words.dropLast().compactMap(\.operand).dropFirst(depth).map(\.self)
    command = path.command
    self.current = current
    self.console = console
  }

  var completions: Completions {
    // Splitting drops a bare `--`, but here it is the start of an option.
    guard current != "--", current != "-" else { return optionNames }
    return switch words.last {
    case .option(let name, let value?): values(ofOption: name).starting(with: value)
    case .option: optionNames
    case .operand: commandsOrOperand.starting(with: current)
    case .literal, nil: operand.starting(with: current)
    }
  }

  private var optionNames: Completions {
    Completions(options: command.acceptedOptions).starting(with: current)
  }

  private func values(ofOption name: String) -> Completions {
    let option = (command.acceptedOptions + command.optionsInTree).first { $0.isSpelled(name) }
    return switch option?.valueSyntax {
    case .choice(let choices): Completions(words: choices)
    case .text(_, let completion): values(for: completion)
    case nil: Completions()
    }
  }

  private var commandsOrOperand: Completions {
    guard operands.isEmpty, !command.subcommands.isEmpty else { return operand }
    let commands = Completions(commands: command.subcommands)
    // If nothing is typed yet, offer only commands. They would be lost among themes and files.
    let others = current.isEmpty ? Completions() : operand
    return Completions(candidates: commands.candidates + others.candidates, paths: others.paths)
  }

  private var operand: Completions {
    let repeated = command.operands.last.flatMap { $0.repeats ? $0 : nil }
    let operand = command.operands.dropFirst(operands.count).first ?? repeated
    return operand.map { values(for: $0.completion) } ?? Completions()
  }

  private func values(for completion: ValueCompletion) -> Completions {
    switch completion {
    case .nothing: Completions()
    case .files: Completions(paths: .files)
    case .folders: Completions(paths: .folders)
    case .themes: themes
    case .tenants: tenants
    case .remotes: Completions(words: (try? Remotes(console))?.all.map(\.name) ?? [])
    case .commands:
      Completions(commands: Invocation(operands, root: Program.root).path.command.subcommands)
    case .words(let words): Completions(words: words())
    }
  }

  /// The built-in ids, the user's own, those of the line's `--themes` folders, and any file.
  private var themes: Completions {
    let files = finder.map { $0.folders.flatMap($0.loader.check(folder:)) } ?? []
    let themes = Theme.builtIn + [.terminal] + files.compactMap(\.theme)
    return Completions(words: themes.map(\.id), paths: .files)
  }

  /// The tenants in the theme folders, and those that have been synced.
  private var tenants: Completions {
    let synced = (try? Remotes(console))?.syncedTenants ?? []
    let names = (finder?.loader.tenants ?? []) + synced
    return Completions(words: names.sorted())
  }

  private var finder: ThemeFinder? {
    let folders = words.compactMap { word -> String? in
      guard case .option(SharedOptions.themes.name, let folder?) = word else { return nil }
      // The shell has not expanded the line yet.
      guard folder.hasPrefix("~/"), let home = console.environment["HOME"] else { return folder }
      return home + folder.dropFirst()
    }
    var arguments = Arguments()
    for folder in folders { arguments.add(folder, for: SharedOptions.themes) }
    return try? ThemeFinder(arguments, console: console)
  }
}

/// The possible completions of one word of a command line.
struct Completions {
  /// Which paths are also valid. The shell lists them itself, because it knows how to quote them.
  enum Paths: String {
    case none, files, folders
  }

  struct Candidate {
    let word: String
    var summary: String?
  }

  var candidates: [Candidate] = []
  var paths: Paths = .none

  /// What the scripts read: the kind of paths, then one candidate per line, a tab and its summary.
  var text: String {
    let lines = candidates.map { $0.word + ($0.summary.map { "\t" + $0 } ?? "") }
    return ([paths.rawValue] + lines).map { $0 + "\n" }.joined()
  }

  /// Only the words that mean the same to a shell with and without quotes.
  var needingNoQuotes: Completions {
    let plain = candidates.filter { candidate in
      candidate.word.utf8.allSatisfy { byte in
        let character = Character(Unicode.Scalar(byte))
        return !character.isASCII || character.isLetter || character.isNumber
          || "-_./+".contains(character)
      }
    }
    return Completions(candidates: plain, paths: paths)
  }

  func starting(with prefix: String) -> Completions {
    var seen: Set<String> = []
    let matching = candidates.filter {
      $0.word.hasPrefix(prefix) && !$0.word.hasControls && seen.insert($0.word).inserted
    }
    return Completions(candidates: matching, paths: paths)
  }
}

extension Completions {
  init(words: [String], paths: Paths = .none) {
    self.init(candidates: words.map { Candidate(word: $0) }, paths: paths)
  }

  init(commands: [CommandDefinition]) {
    self.init(candidates: commands.map { Candidate(word: $0.name, summary: $0.summary) })
  }

  init(options: [any CommandOption]) {
    self.init(candidates: options.map { Candidate(word: $0.name, summary: $0.summary) })
  }
}
