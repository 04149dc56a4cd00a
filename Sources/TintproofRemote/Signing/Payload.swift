import Tintproof
import TintproofJSON

/// What is signed.
package struct Payload: Sendable {
  /// The whole numbers that every JSON reader keeps exact.
  package static let serials: ClosedRange<Int> = 0...(1 << 53 - 1)

  package let tenant: String
  package let serial: Int
  /// A theme file.
  let themeText: String

  /// A valid tenant id needs no escapes.
  var text: String {
    #"{"version":\#(Envelope.version),"tenant":"\#(tenant)","serial":\#(serial),"theme":\#(themeText)}"#
  }

  /// The theme, if it is readable. It has no folder, so it can extend only a built-in one.
  func acceptedTheme() throws(RemoteError) -> Theme {
    let result = ThemeLoader().check(.bytes(Array(themeText.utf8), name: tenant, folder: nil))
    guard var theme = try? result.acceptedTheme() else {
      throw RemoteError(refusing: result.report)
    }
    // A server must not replace a built-in theme, such as the one that a person needs to see by.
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
    self.init(tenant: tenant, serial: serial, themeText: document.source.text(in: theme.range))
  }
}

extension RemoteError {
  init(refusing report: ValidationReport) {
    let errors = report.errors
    let others = errors.count > 1 ? " (and \(errors.count - 1) more)" : ""
    self.init(
      .invalidTheme, "the theme is refused: \(errors.first?.message ?? "")\(others)",
      help: "its publisher must mend it")
  }
}
