import TintproofLibc

// A closed pipe then fails the write instead of ending the program, which keeps its exit status.
// Child processes would inherit SIG_IGN, but not a handler.
signal(SIGPIPE) { @Sendable _ in }
// Likewise a limit on file size, so that the save is explained and its draft is removed.
signal(SIGXFSZ) { @Sendable _ in }

exit(await Program.run(Array(CommandLine.arguments.dropFirst()), console: .standard).rawValue)
