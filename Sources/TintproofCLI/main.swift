import TintproofLibc
import TintproofSystem

// With this handler, writing to a closed pipe fails instead of killing the program, so the exit
// status is kept. SIG_IGN would do the same, but child processes would inherit it.
signal(SIGPIPE) { @Sendable _ in }
// The same for the file size limit: a failed save is reported, and its temporary file is removed.
signal(SIGXFSZ) { @Sendable _ in }

// Without /proc, Swift finds no arguments, and every command would open the studio.
guard CommandLine.argc > 0 else {
  try? Stream.standardError.writeAll("error: cannot read the command line; mount /proc\n")
  exit(2)
}

// `CommandLine.arguments` replaces bytes that are not UTF-8, which would name another file.
let line: [String] = (0..<Int(CommandLine.argc)).dropFirst().compactMap { index in
  CommandLine.unsafeArgv[index].map { String(systemBytes: $0) }
}

exit(await Program.run(line, console: .standard).rawValue)
