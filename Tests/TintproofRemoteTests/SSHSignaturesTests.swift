import Foundation
import TestSupport
import Testing
import TintproofRemote

/// The verdicts with a stand-in for `ssh-keygen`.
struct SSHSignaturesTests {
  /// The layout of OpenSSH's PROTOCOL.sshsig, as far as the key.
  private func signature(by key: String) throws -> String {
    let blob = try #require(Data(base64Encoded: String(key.drop { $0 != " " }.dropFirst())))
    let data = Data("SSHSIG".utf8) + [0, 0, 0, 1, 0, 0, 0, UInt8(blob.count)] + blob
    let text = data.base64EncodedString(options: [.lineLength64Characters, .endLineWithLineFeed])
    return "-----BEGIN SSH SIGNATURE-----\n\(text)\n-----END SSH SIGNATURE-----\n"
  }

  private func verdict(on key: String, script: String) throws -> SignatureVerdict {
    let folder = try TemporaryFolder()
    defer { withExtendedLifetime(folder) {} }
    chmod(try folder.write("ssh-keygen", "#!/bin/sh\n\(script)\n"), 0o755)
    return try SSHSignatures(environment: ["PATH": folder.path]).check(
      signature(by: key), of: "theme", signers: [SignerKey(ClientFixture.key)])
  }

  @Test(arguments: [
    (ClientFixture.key, SignatureVerdict.altered), (ClientFixture.otherKey, .untrusted),
  ])
  func aVersionThatCannotFindPrincipalsGivesTheSameVerdict(key: String, expected: SignatureVerdict)
    throws
  {
    let script = #"[ "$2" = find-principals ] && kill -KILL $$; exit 255"#
    #expect(try verdict(on: key, script: script) == expected)
  }

  @Test func aCrashWhileVerifyingIsNoVerdict() async {
    #expect(await cause { try verdict(on: ClientFixture.key, script: "kill -KILL $$") } == .tool)
  }
}
