import TintproofSystem

/// Signatures by `ssh-keygen -Y`, from OpenSSH 8.2 or later.
public struct SSHSignatures: SignatureScheme {
  /// Prevents a signature that the same key made for a commit or a file from being accepted for a
  /// theme.
  private static let namespace: String = "tintproof-theme"
  private static let principal: String = "publisher"
  /// The most files to sign in one call. A batch is ten times as fast as one call for each file,
  /// and asks for a passphrase only once. This many paths fit in any system's argument list.
  private static let batchSize: Int = 5_000
  /// Long enough to type a passphrase.
  private static let signingLimit: Duration = .seconds(600)
  private static let checkingLimit: Duration = .seconds(20)

  private let tool: ExternalTool

  /// Creates the scheme. `environment` replaces the process's environment variables.
  public init(environment: [String: String]? = nil) {
    tool = ExternalTool(
      "ssh-keygen", package: "openssh-client (on Fedora, openssh)", environment: environment)
  }

  /// Signs with the private key in the file `key`. If that file is a public key, ssh-agent signs.
  public func sign(_ messages: [String], withKey key: String) throws -> [String] {
    try stride(from: 0, to: messages.count, by: Self.batchSize).flatMap { start in
      try inScratchFolder { try sign(messages[start...].prefix(Self.batchSize), key: key, in: $0) }
    }
  }

  /// Whether one of `signers` made `signature` for `message`, in the namespace `tintproof-theme`.
  public func check(_ signature: String, of message: String, signers: [SignerKey]) throws
    -> SignatureVerdict
  {
    try inScratchFolder { folder in
      let list = Path.join(folder, "signers")
      let file = Path.join(folder, "signature")
      let lines = signers.map { "\(Self.principal) namespaces=\"\(Self.namespace)\" \($0)\n" }
      try File.write(lines.joined().utf8, to: list, durably: false)
      try File.write(signature.utf8, to: file, durably: false)
      let arguments = [
        "-Y", "verify", "-I", Self.principal, "-n", Self.namespace, "-f", list, "-s", file,
      ]
      let outcome = try tool.runAndWait(
        tool.process(arguments, input: message.utf8, timeLimit: Self.checkingLimit))
      if case .signal = outcome.ending {
        throw RemoteError(.tool, "\(tool.name) was ended by a signal")
      }
      if outcome.succeeded { return .valid }
      // `ssh-keygen -Y find-principals` would tell these apart too, but it crashes in OpenSSH 8.7.
      return signers.contains { $0.isNamed(in: signature) } ? .altered : .untrusted
    }
  }

  private func sign(_ messages: ArraySlice<String>, key: String, in folder: String) throws
    -> [String]
  {
    let paths = messages.indices.map { Path.join(folder, String($0)) }
    for (message, path) in zip(messages, paths) {
      try File.write(message.utf8, to: path, durably: false)
    }
    let arguments = ["-q", "-Y", "sign", "-n", Self.namespace, "-f", key] + paths
    let outcome = try tool.runAndWait(tool.process(arguments, timeLimit: Self.signingLimit))
    guard outcome.succeeded else { throw error(signingWith: key, outcome.errorLines) }
    return try paths.map {
      String(decoding: try File.read($0 + ".sig", limit: 1 << 16), as: UTF8.self)
    }
  }

  private func error(signingWith key: String, _ lines: [String]) -> RemoteError {
    // Inspect the file here, because ssh-keygen reports "no such file" for a key that it cannot
    // parse.
    let bytes = (try? File.read(key, limit: 1 << 16, regularOnly: true)) ?? []
    let (reason, help) =
      if File.kind(at: key) == nil {
        ("there is no such file", "\"ssh-keygen -t ed25519 -f signer\" makes a key")
      } else if lines.contains(where: { $0.contains("UNPROTECTED") }) {
        ("other users can read it", "give it mode 600 with chmod")
      } else if lines.contains(where: { $0.contains("incorrect passphrase") }) {
        ("the passphrase is wrong or missing", "type it at a terminal, or add the key to ssh-agent")
      } else if key.hasSuffix(".pub") {
        ("it is a public key, and no agent holds the private one", "give the private key's file")
      } else if bytes.contains(UInt8(ascii: "\r")) {
        ("its lines end in CRLF, which OpenSSH cannot read", "save it with LF line endings")
      } else if bytes.last == UInt8(ascii: "-") {
        ("it lacks its last newline, which OpenSSH needs", "add a newline at its end")
      } else {
        (lines.last ?? "\(tool.name) failed", "give an OpenSSH private key")
      }
    return RemoteError(.tool, "cannot sign with \(key): \(reason)", help: help)
  }

  private func inScratchFolder<Value>(_ body: (String) throws -> Value) throws -> Value {
    do {
      return try Folder.withScratch(environment: tool.environment, body)
    } catch let error as FileError {
      throw RemoteError(.file, "cannot use \(error)", help: "set TMPDIR to a folder with room")
    }
  }
}
