import TestSupport
import Testing
import TintproofRemote

struct RemoteTests {
  @Test(arguments: [
    "http://a.invalid", "a.invalid", "https://", "https://ann:pw@a.invalid",
    "https://a.invalid/?pw",
    "https://a.invalid/#", "https://a.invalid/a b", "https://a.invalid\\@b.invalid", "https://:1",
  ])
  func refusesAURLThatIsNotPlainHTTPS(url: String) {
    let error = #expect(throws: RemoteError.self) { try ClientFixture.remote(url: url) }
    #expect(error?.description.contains("pw") == false)
  }

  @Test(arguments: [
    "", "ssh-ed25519", String(ClientFixture.key.dropLast(4)), "x" + ClientFixture.key,
  ])
  func refusesAKeyThatIsNotWhole(text: String) {
    #expect(throws: RemoteError.self) { try SignerKey(text) }
  }

  @Test func anEditKeepsTheRestOfTheFile() throws {
    let folder = try TemporaryFolder()
    let file = RemotesFile(path: try folder.write("r.json", "// mine\r\n{ \"remotes\": {} }"))
    try file.set(ClientFixture.remote(key: ClientFixture.key + " ann@desk\r\n"), named: "co")
    #expect(try file.load() == [ClientFixture.remote()])
    try file.set(nil, named: "co")
    #expect(try file.load() == [])
    #expect(try folder.read("r.json").hasPrefix("// mine\r\n"))
  }

  @Test(arguments: ["", "\n", "{}"])
  func anEmptiedFileHasNoRemotesAndTakesOne(text: String) throws {
    let folder = try TemporaryFolder()
    let file = RemotesFile(path: try folder.write("r.json", text))
    #expect(try file.load() == [])
    try file.set(ClientFixture.remote(), named: "co")
    #expect(try file.load() == [ClientFixture.remote()])
  }

  @Test(arguments: [
    (#"{"version": 2, "remotes": {}}"#, "r.json:1: a newer version"), ("[]", "must be an object"),
    ("{\"remotes\": {\n\"a\": {\"pin\": []}}}", #"r.json:2: unknown key "pin""#),
  ])
  func aFileThatIsNotUnderstoodIsNotOverwritten(text: String, message: String) throws {
    let folder = try TemporaryFolder()
    let file = RemotesFile(path: try folder.write("r.json", text))
    let error = #expect(throws: RemoteError.self) {
      try file.set(ClientFixture.remote(), named: "co")
    }
    #expect(error?.message.contains(message) == true)
    #expect(try folder.read("r.json") == text)
  }
}
