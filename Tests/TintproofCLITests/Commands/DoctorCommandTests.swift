import Testing

struct DoctorCommandTests {
  @Test func saysWhatWasDetectedAndWhy() async throws {
    var sandbox = try Sandbox()
    sandbox.environment = [
      "TERM": "xterm-256color", "NO_COLOR": "1", "LANG": "de_DE.UTF-8", "COLORFGBG": "15;0",
      "HOME": "@", "TINTPROOF_TOKEN": "swordfish", "TINTPROOF_THEME": "\u{1b}[2J",
    ]
    let text = await sandbox.run("doctor").output
    for part in [
      "mono (NO_COLOR is set)", "dark (from COLORFGBG", "de_DE.UTF-8 (from LANG; Unicode",
      "~/config/tintproof/themes (not made yet)", "␛[2J",
    ] { #expect(text.contains(part)) }
    #expect(!text.contains("swordfish"))
    #expect(try await sandbox.run("doctor --format json").json("depth.value") == "mono")
  }
}
