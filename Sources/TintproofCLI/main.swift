import TintproofLibc

// With this handler, writing to a closed pipe fails instead of killing the program, so the exit
// status is kept. SIG_IGN would do the same, but child processes would inherit it.
signal(SIGPIPE) { @Sendable _ in }
// The same for the file size limit: a failed save is reported, and its temporary file is removed.
signal(SIGXFSZ) { @Sendable _ in }

exit(await Program.run(Array(CommandLine.arguments.dropFirst()), console: .standard).rawValue)
