import TestSupport
import Testing
import TintproofLog

struct RedactorTests {
  /// `§` marks where a secret was.
  static let cases: [(String, String)] = [
    ("password=hunter2 user=ada", "password=§ user=ada"),
    ("DB_PASSWORD = a,b;c&d next", "DB_PASSWORD = § next"),
    ("X-Api-Key: 12345", "X-Api-Key: §"),
    (#"{"accessToken": "a \"b\" c", "n": 1}"#, #"{"accessToken": "§", "n": 1}"#),
    (#"body="{\"secret\":\"a b\",\"n\":1}""#, #"body="{\"secret\":\"§\",\"n\":1}""#),
    (#"Login(password: Optional("a b"))"#, #"Login(password: Optional("§"))"#),
    ("['pwd' => 'a b']", "['pwd' => '§']"),
    ("mysql --password hunter2 orders", "mysql --password § orders"),
    ("Authorization: Basic YWRhOnB3\nHost: a", "Authorization: §\nHost: a"),
    ("token: Bearer a1b2", "token: § §"),
    ("Set-Cookie: a=1; b=2", "Set-Cookie: §"),
    ("sent bearer mF_9.B5f-4.1JqM, twice", "sent bearer §, twice"),
    ("got eyJhbGciOiJub25lIn0.eyJhIjoxfQ.c2ln.", "got §."),
    ("key AKIA" + "IOSFODNN7EXAMPLE used", "key § used"),
    ("(ghp_" + "0123456789abcdefghij)", "(§)"),
    ("a -----BEGIN EC PRIVATE KEY-----\nAAAA\n-----END EC PRIVATE KEY----- b", "a § b"),
    ("https://ada:p@ss@example.com/a@b", "https://§@example.com/a@b"),
    ("postgres://ada:p/s?s@db:5432/orders", "postgres://§@db:5432/orders"),
    ("https://example.com/a?q=red&sig=a=b c=d", "https://example.com/a?q=§&sig=§ c=d"),
    ("https://example.com/#state=xyz", "https://example.com/#state=§"),
    ("é password=密码 é", "é password=§ é"),
  ]

  @Test(arguments: cases)
  func removesASecretAndNothingElse(text: String, expected: String) {
    let redacted = Redactor().redact(text)
    #expect(redacted == expected.replacing("§", with: "<redacted>"))
    #expect(Redactor().redact(redacted) == redacted)
  }

  @Test(arguments: [
    "", "the bearer token has expired", "tokens=42 token_count=7", "wrong password, try again",
    "https://example.com:8443/users/@ada", "http://[::1]:80/a@b", "ada@example.com at 09:41",
    "task-list-of-many-long-words", "password=", "password=<private>",
    "-----BEGIN CERTIFICATE-----",
  ])
  func leavesOrdinaryTextAlone(text: String) {
    #expect(Redactor().redact(text) == text)
  }

  @Test func anAppsRulesAndKeysApplyToEveryPartOfARecord() throws {
    let capture = LogCapture()
    capture.log.redactor.addKey("card number")
    capture.log.redactor.addRule { $0.replacing("ACME-7", with: "<id>") }
    Log.withCorrelationID("ACME-7") {
      capture.logger(category: "ACME-7").info(
        "card_number=4111 ACME-7",
        metadata: ["CardNumber": 4111, "api_key": "k", "ACME-7": "ACME-7"])
    }
    let record = try #require(capture.records.first)
    #expect([record.category, record.correlationID] == ["<id>", "<id>"])
    #expect(record.message == "card_number=<redacted> <id>")
    #expect(record.metadata.map(\.key) == ["CardNumber", "api_key", "<id>"])
    #expect(record.metadata.map(\.value) == ["<redacted>", "<redacted>", "<id>"])
  }

  @Test func aConcealedTextIsRemovedFromValues() {
    let capture = LogCapture()
    Redactor.conceal(#"Tr0ub"4dor"#)
    capture.logger().info(
      "\([#"Tr0ub"4dor"#], privacy: .public) \(#"xTr0ub"4dorx"#, privacy: .public)")
    #expect(capture.messages == [#"["<redacted>"] x<redacted>x"#])
  }

  @Test func aSecretGoesWhateverComesBeforeIt() {
    let pieces = [
      "://", "=", ":", " ", "?", "&", "@", "é", "eyJ", ".", "--", "bearer", "token", "\\", "/", "#",
      "-----BEGIN", "[", "]", "Optional(", "\n", "a",
    ]
    var generator = SeededGenerator(seed: 9)
    for _ in 0..<3000 {
      let noise = (0..<Int.random(in: 0...8, using: &generator))
        .map { _ in pieces[Int.random(in: pieces.indices, using: &generator)] }.joined()
      let secret = ["password=S3CR3T", "password: S3CR3T", "Bearer S3CR3T", "a://b:S3CR3T@c"]
        .randomElement(using: &generator)
      let text = "\(noise) \(secret ?? "") \(noise)"
      #expect(!Redactor().redact(text).contains("S3CR3T"), "\(text.debugDescription)")
    }
  }
}
