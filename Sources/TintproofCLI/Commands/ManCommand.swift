#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

enum ManCommand {
  static let command: Command = Command(
    name: "man", summary: "Print the man page.", options: [.output, .force],
    examples: [Command.Example("man -o tintproof.1", "Then read it with \"man ./tintproof.1\".")]
  ) { arguments, console in
    // Packagers set this variable so that two builds are the same.
    let epoch = console.environment["SOURCE_DATE_EPOCH"].flatMap { UInt32($0) }
    let date = epoch.map { Date(timeIntervalSince1970: Double($0)) } ?? Date()
    let page = ManPage(root: .studio, date: date.formatted(.iso8601.year().month().day()))
    try console.deliver(page.text, as: arguments)
    return .success
  }
}
