import Tintproof
import TintproofJSON

/// A tenant's file on the site: a payload and its signatures.
package struct Envelope: Hashable, Sendable {
  /// The most signatures in an envelope. Checking each one starts a process.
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

  /// Verifies the signatures and returns the payload. It is parsed only after a trusted signature
  /// is found.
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

/// The signed content of an envelope.
package struct Payload: Sendable {
  /// The valid serials: the integers that every JSON parser represents exactly.
  package static let serials: ClosedRange<Int> = 0...(1 << 53 - 1)

  package let tenant: String
  package let serial: Int
  /// The theme, as the text of a theme file.
  let themeText: String
  /// The same theme with only the keys of the first release, whose clients reject some newer ones.
  private let firstReleaseText: String

  init(tenant: String, serial: Int, theme: Theme) {
    self.tenant = tenant
    self.serial = serial
    themeText = theme.resolvedJSON()
    firstReleaseText = theme.firstReleaseJSON()
  }

  /// The payload as JSON. A valid tenant id needs no escaping.
  var text: String {
    #"{"version":\#(Envelope.version),"tenant":"\#(tenant)","serial":\#(serial),"#
      + #""theme":\#(firstReleaseText),"fullTheme":\#(themeText)}"#
  }

  /// Loads and validates the theme. It has no folder, so it can extend only a built-in theme.
  func acceptedTheme() throws(RemoteError) -> Theme {
    let result = ThemeLoader().check(.bytes(Array(themeText.utf8), name: tenant, folder: nil))
    guard var theme = try? result.acceptedTheme() else {
      throw RemoteError(refusing: result.report)
    }
    // A server must not replace a built-in theme, since a user may depend on one such as high
    // contrast.
    theme.id = ThemeRegistry()[tenant] == nil ? tenant : tenant + "-tenant"
    return theme
  }
}

extension Payload {
  package init(text: String) throws(RemoteError) {
    let document = JSONDocument(text, dialect: .strict)
    try Envelope.checkVersion(of: document.root)
    guard document.problems.isEmpty, let root = document.root, let tenant = root["tenant"]?.string,
      let serial = root["serial"]?.number.flatMap(Int.init(exactly:)),
      Self.serials.contains(serial),
      let theme = root["theme"]
    else { throw Envelope.malformed }
    self.tenant = tenant
    self.serial = serial
    themeText = document.source.text(in: (root["fullTheme"] ?? theme).range)
    firstReleaseText = document.source.text(in: theme.range)
  }
}

extension RemoteError {
  init(refusing report: ValidationReport) {
    let errors = report.errors
    let others = errors.count > 1 ? " (and \(errors.count - 1) more)" : ""
    self.init(
      .invalidTheme, "the theme is rejected: \(errors.first?.message ?? "")\(others)",
      help: "its publisher must fix it")
  }
}
