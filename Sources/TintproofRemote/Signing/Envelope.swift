import TintproofJSON

/// A tenant's file on the site.
package struct Envelope: Hashable, Sendable {
  /// Each costs a process to check.
  package static let signatureLimit: Int = 8
  static let version: Int = 1

  /// JSON inside a string, so that the signed bytes survive any reformatting of the envelope.
  package let payload: String
  package let signatures: [String]

  static func fileName(ofTenant tenant: String) throws(RemoteError) -> String {
    try NameRule.tenant.check(tenant)
    return tenant + ".json"
  }

  var json: JSONValue {
    [
      "version": .integer(Self.version), "payload": .string(payload),
      "signatures": .array(signatures.map(JSONValue.string)),
    ]
  }

  /// The payload, which is not parsed until a trusted key is known to have signed it.
  func open(signers: [SignerKey], scheme: some SignatureScheme) throws -> Payload {
    var isAltered = false
    for signature in signatures {
      let verdict = try scheme.check(signature, of: payload, signers: signers)
      if verdict == .valid { return try Payload(text: payload) }
      isAltered = isAltered || verdict == .altered
    }
    guard isAltered else {
      throw RemoteError(
        .signature, "the theme is not signed by a trusted key",
        help: "if the publisher has a new key, add it to the remote's signers")
    }
    throw RemoteError(
      .signature, "the theme was changed after it was signed", help: "publish it again")
  }
}

extension Envelope {
  package init(bytes: [UInt8]) throws(RemoteError) {
    let document = JSONDocument(bytes: bytes, dialect: .strict)
    try self.init(document.problems.isEmpty ? document.root : nil)
  }

  init(_ root: JSONNode?) throws(RemoteError) {
    try Self.checkVersion(of: root)
    guard let payload = root?["payload"]?.string,
      let signatures = root?["signatures"]?.elements?.compactMap(\.string)
    else { throw Self.malformed }
    guard signatures.count <= Self.signatureLimit else {
      throw RemoteError(
        .malformed, "the theme has more signatures than the limit of \(Self.signatureLimit)")
    }
    self.init(payload: payload, signatures: signatures)
  }

  static let malformed: RemoteError = RemoteError(
    .malformed, "the reply is not a signed theme",
    help: "the URL must lead to the folder that \"tintproof publish\" wrote")

  static func checkVersion(of root: JSONNode?) throws(RemoteError) {
    guard let found = root?["version"]?.number, found >= 1 else { throw malformed }
    guard found <= Double(version) else {
      throw RemoteError(
        .malformed, "the theme was published in a newer format", help: "update this program")
    }
  }
}
