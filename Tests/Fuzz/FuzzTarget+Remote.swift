import TintproofRemote

extension FuzzTarget {
  /// The payload is read whether or not it is signed, as `publish` does with an existing site.
  static let envelope: FuzzTarget = FuzzTarget(name: "envelope", seeds: envelopeSeeds) { bytes in
    guard let envelope = try? Envelope(bytes: bytes) else { return }
    require(envelope.signatures.count <= Envelope.signatureLimit, "signatures are few")
    guard let payload = try? Payload(text: envelope.payload) else { return }
    require(Payload.serials.contains(payload.serial), "a serial is in range")
  }

  @Sendable private static func envelopeSeeds() -> [[UInt8]] {
    let payload = #"{\"version\":1,\"tenant\":\"acme\",\"serial\":17,\"theme\":{\"id\":\"a\"}}"#
    return [#"{"version": 1, "payload": "\#(payload)", "signatures": ["a", "b"]}"#].bytes
  }
}
