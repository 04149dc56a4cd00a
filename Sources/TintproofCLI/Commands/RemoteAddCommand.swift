import Tintproof
import TintproofJSON
import TintproofRemote
import TintproofSystem

enum RemoteAddCommand {
  private static let signer: Option = Option(
    name: "--signer", value: .text("PUBLIC_KEY"),
    summary: "A .pub file, or its text, to trust. It may be repeated.")
  private static let pin: Option = Option(
    name: "--pin", value: .text("sha256//HASH"),
    summary: "Also require this key of the server. Repeat it for a backup.")
  private static let authority: Option = Option(
    name: "--ca", value: .text("FILE"), summary: "Trust the certificate authorities in this file.")
  private static let force: Option = Option(
    name: Option.force.name, summary: "Replace a remote of that name, and keep its themes.")

  static let command: Command = Command(
    name: "add", summary: "Name a site, and the keys that its themes must be signed by.",
    operands: [
      .remote, Operand(name: "URL", summary: "Where the folder that publish wrote is served."),
    ],
    options: [signer, pin, authority, force],
    examples: [
      Command.Example(
        "remote add brands https://example.com/themes --signer signer.pub", "Trust one key.")
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    guard let signers = arguments.values[signer.name] else {
      throw Failure("--signer is missing", help: "give the .pub file of the publisher's key")
    }
    let remote = try Remote(
      name: arguments.operands[0], url: arguments.operands[1].trimmed,
      signers: signers.flatMap(keys),
      pins: (arguments.values[pin.name] ?? []).flatMap {
        $0.split(separator: ";").map { String($0).trimmed }
      },
      authorityFile: arguments[authority].map(authorityFile))
    let remotes = try Remotes(console)
    let isKnown = remotes.all.contains { $0.name == remote.name }
    guard !isKnown || arguments.contains(force) else {
      throw Failure("the remote \(remote.name) already exists", help: "add --force to replace it")
    }
    try remotes.file.set(remote, named: remote.name)
    if Set(remote.pins).count == 1 {
      console.warn("with no backup --pin, syncing stops when the server changes its key")
    }
    let call = "\(Program.name) sync \(remote.name) --tenant ID"
    console.remark([
      "\(isKnown ? "Replaced" : "Added") \(remote.name). \"\(call)\" fetches a theme."
    ])
    return .success
  }

  /// The keys in a file, one a line, or the argument itself if that is a key's text.
  private static func keys(in argument: String) throws -> [String] {
    let isText = argument.contains(" AAAA") || argument.contains("PRIVATE KEY")
    guard !isText else { return [argument] }
    do {
      let lines = try text(ofFile: argument).split(whereSeparator: \.isNewline).map(String.init)
      let keys = lines.filter { !$0.trimmed.isEmpty && !$0.hasPrefix("#") }
      return try (keys.isEmpty ? [""] : keys).map { try SignerKey($0).description }
    } catch let error as RemoteError {
      throw Failure("\(argument): \(error.message)", help: error.help)
    }
  }

  private static func authorityFile(_ path: String) throws(Failure) -> String {
    guard File.kind(at: path) != .special, try text(ofFile: path).contains("CERTIFICATE-----")
    else {
      throw Failure("\(path) is not a file of certificates", help: "--ca takes the PEM format")
    }
    return Path.absolute(path)
  }

  private static func text(ofFile path: String) throws(Failure) -> String {
    do {
      let source = SourceText(decoding: try File.read(path, limit: 1 << 22))
      return source.text(in: source.bytes.indices)
    } catch {
      throw Failure("cannot read \(error)")
    }
  }
}
