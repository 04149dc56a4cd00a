import Foundation
import TestSupport
import Tintproof
import TintproofRemote

/// A client with a fake for each external program, and a temporary cache.
struct ClientFixture {
  static let key: String = key(filledWith: 1)
  static let otherKey: String = key(filledWith: 2)

  let home: TemporaryFolder
  var options = RemoteClient.Options()

  init() throws {
    home = try TemporaryFolder()
    options.environment = ["HOME": home.path]
    options.signatures = MemorySignatures()
    options.keyring = MemoryKeyring()
  }

  static func remote(url: String = "https://themes.invalid/a/", key: String = key) throws -> Remote
  {
    try Remote(name: "co", url: url, signers: [key])
  }

  static func envelopes(_ themes: [String: Theme], serial: Int = 1, key: String = key) throws
    -> [String: String]
  {
    try ThemePublisher(keys: [key], signatures: MemorySignatures()).envelopes(
      for: themes, serial: serial)
  }

  static func reply(_ theme: Theme = .forest, serial: Int = 1, key: String = key) throws
    -> TransportReply
  {
    let envelope = try envelopes(["acme": theme], serial: serial, key: key)["acme"] ?? ""
    return TransportReply(body: Array(envelope.utf8))
  }

  func client(_ transport: MemoryTransport, trusting key: String = key) throws -> RemoteClient {
    var options = options
    options.transport = transport
    return RemoteClient(try Self.remote(key: key), options: options)
  }

  func client(replying reply: TransportReply, trusting key: String = key) throws -> RemoteClient {
    try client(MemoryTransport { _ in reply }, trusting: key)
  }

  private static func key(filledWith byte: UInt8) -> String {
    let blob = [0, 0, 0, 11] + Array("ssh-ed25519".utf8) + [0, 0, 0, 32]
    return "ssh-ed25519 " + Data(blob + repeatElement(byte, count: 32)).base64EncodedString()
  }
}

/// The cause of the error that `work` throws, if it throws one.
func cause(of work: () async throws -> Any) async -> RemoteError.Cause? {
  do {
    _ = try await work()
    return nil
  } catch {
    return (error as? RemoteError)?.cause
  }
}
