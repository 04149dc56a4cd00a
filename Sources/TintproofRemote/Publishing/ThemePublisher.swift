import Tintproof
import TintproofJSON
import TintproofSystem

/// Creates the signed files of a site, as `tintproof publish` does.
public struct ThemePublisher: Sendable {
  private let keys: [String]
  private let signatures: any SignatureScheme

  /// Creates a publisher that signs with each of `keys`, which for ``SSHSignatures`` are paths.
  public init(keys: [String], signatures: any SignatureScheme = SSHSignatures()) {
    self.keys = keys
    self.signatures = signatures
  }

  /// The contents of each tenant's file, keyed by tenant. Serve each at ``Remote/url(ofTenant:)``.
  ///
  /// Every token is written out, so a file reveals nothing about the themes that its theme extends.
  ///
  /// - Parameters:
  ///   - themes: The theme of each tenant.
  ///   - serial: Must not be lower than any serial that was published before.
  /// - Throws: A ``RemoteError``, if a theme is invalid or cannot be signed; or
  ///   `CancellationError`.
  public func envelopes(for themes: [String: Theme], serial: Int) throws -> [String: String] {
    for theme in themes.values {
      let report = ThemeValidator().validate(theme)
      guard report.isValid else { throw RemoteError(refusing: report) }
    }
    return try envelopes(forAccepted: themes, serial: serial)
  }

  package func envelopes(forAccepted themes: [String: Theme], serial: Int) throws -> [String:
    String]
  {
    guard (1...Envelope.signatureLimit).contains(keys.count) else {
      throw RemoteError(.invalidInput, "a site needs from 1 to \(Envelope.signatureLimit) keys")
    }
    guard Payload.serials.contains(serial) else {
      throw RemoteError(.invalidInput, "a serial must be from 0 to \(Payload.serials.upperBound)")
    }
    let entries = themes.sorted { $0.key < $1.key }.map { (tenant: $0.key, theme: $0.value) }
    try Self.check(entries)
    let users = Dictionary(entries.map { ($0.theme.id, 1) }, uniquingKeysWith: +)
    let payloads = entries.concurrentMap { tenant, theme in
      // Rename a shared theme, because its name could reveal another tenant.
      let isOwn = theme.id == tenant || (users[theme.id] == 1 && themes[theme.id] == nil)
      var flat = theme
      if !isOwn, ThemeRegistry()[theme.id]?.name != theme.name { flat.name = tenant }
      flat.id = tenant
      return Payload(tenant: tenant, serial: serial, theme: flat).text
    }
    let signed = try keys.map { try signatures.sign(payloads, withKey: $0) }
    let texts = Array(payloads.indices).concurrentMap { index in
      Envelope(payload: payloads[index], signatures: signed.map { $0[index] }).json.text() + "\n"
    }
    return Dictionary(uniqueKeysWithValues: zip(entries.map(\.tenant), texts))
  }

  private static func check(_ entries: [(tenant: String, theme: Theme)]) throws(RemoteError) {
    var seen: [String: String] = [:]
    for (tenant, theme) in entries {
      try NameRule.tenant.check(tenant)
      if let duplicate = seen.updateValue(tenant, forKey: tenant.lowercased()) {
        throw RemoteError(
          .invalidInput, "the tenants \"\(duplicate)\" and \"\(tenant)\" differ only in case",
          help: "rename one, since some systems would give them the same file")
      }
      guard !theme.followsTerminal else {
        throw RemoteError(
          .invalidInput, "the theme of \"\(tenant)\" is the terminal's, which has no fixed colours",
          help: "give the tenant another")
      }
    }
  }
}
