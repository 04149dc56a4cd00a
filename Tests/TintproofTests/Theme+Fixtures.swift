import TestSupport
import Testing
import Tintproof

extension Theme {
  /// Loads a file under `Tests/Fixtures`, and checks that it is accepted with every key known.
  init(fixture path: String) throws {
    try self.init(contentsOfFile: Checkout.root + "/Tests/Fixtures/" + path)
    let report = ThemeValidator().validate(self)
    #expect(report.errors == [] && !report.findings.contains { $0.code == .unknownKey })
  }

  /// - Parameter values: Words of the form `path=value`.
  func expect(_ values: String, under group: String = "") throws {
    for word in values.split(whereSeparator: \.isWhitespace) {
      let path = word.prefix { $0 != "=" }
      #expect("\(path)=\(try value(at: group + path))" == word)
    }
  }
}
