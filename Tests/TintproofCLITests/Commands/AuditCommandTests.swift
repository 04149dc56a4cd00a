import Foundation
import TestSupport
import Testing

@MainActor
struct AuditCommandTests {
  /// `#777777` on white, which is 4.47:1.
  private nonisolated static let gray = "\u{1b}[38;2;119;119;119;48;2;255;255;255m"
  private nonisolated static let faint = "\u{1b}[38;2;238;238;238;48;2;255;255;255m"

  private func findings(_ outcome: Sandbox.Outcome) throws -> [[String: Any]] {
    let root = try JSONSerialization.jsonObject(with: Data(outcome.output.utf8)) as? [String: Any]
    return try #require(
      (root?["files"] as? [[String: Any]])?.first?["findings"] as? [[String: Any]])
  }

  @Test(.enabled(if: Checkout.hasShared, "needs the shared corpus"))
  func agreesWithPyteOnRealScreens() async throws {
    let folder = Checkout.shared + "/corpus/captures/"
    let table = try String(contentsOfFile: folder + "failing.tsv", encoding: .utf8)
    let expected = table.split(separator: "\n").dropFirst().map { $0.split(separator: "\t") }
      .map { "\($0[0]) \($0[1]) \($0[2]) \($0[4])" }
    var found: [String] = []
    for file in try FileManager.default.contentsOfDirectory(atPath: folder)
    where file != "failing.tsv" {
      let outcome = try await Sandbox().run(["audit", folder + file, "--format", "json"])
      for finding in try findings(outcome) where finding["severity"] as? String == "error" {
        let fields = ["foreground", "background", "count"].map { "\(finding[$0] ?? "")" }
        found.append(([file] + fields).joined(separator: " "))
      }
    }
    #expect(found.sorted() == expected.sorted())
  }

  nonisolated static let calls: [(String, String, Int32, String)] = [
    ("\n \(gray)Due soon", "", 1, "7 letters or digits, first at line 2, column 2"),
    (gray + "a", "", 1, "draw it in #767676 (4.54:1)"),
    (gray + "\u{1b}[7ma", "", 1, "#ffffff on #777777"),
    (gray + "──", "--strict", 0, "1 of 1 pairs pass"),
    (faint + "──", "", 0, "a symbol or line needs 3:1"),
    (faint + "──", "--strict", 1, "--strict rejects"),
    ("a" + faint + "▐\u{1b}[30;48;2;238;238;238ma" + faint + "▌", "", 0, "pairs pass"),
    ("\u{1b}[93ma", "--palette standard --strict", 0, "2 of 2 pairs pass"),
    ("\u{1b}[37;44ma", "", 0, "white on blue (#e5e5e5 on #2472c8) is 3.8"),
    ("\u{1b}[34;44ma", "", 1, "1 error; 0 of 2"),
    ("\u{1b}[38;5;12;104ma", "--palette standard", 1, "bright blue on bright blue"),
    ("\u{1b}[34;44;7ma", "--appearance dark", 1, "is 1.00:1 on any palette"),
    ("\u{1b}[38;2;119;119;119;48;2;120;120;120ma", "--theme @/theme.json", 1, "1 error"),
    (faint + "a", "--theme @/theme.json", 1, "1 error"),
    (faint + "─", "--theme @/theme.json --strict", 0, "1 accepted"),
    ("\u{1b}[38;5;242;48;5;231ma", "--level AAA", 1, "AAA needs 7:1"),
    ("\u{1b}[38;5;231;48;2;213;68;7ma", "", 0, "1 of 1"),
    ("\u{1b}[38;5;231;48;2;213;68;7ma", "--depth 256", 1, "#ffffff on #d75f00"),
    ("\u{1b}[93ma", "", 0, "on a typical light terminal"),
    ("\u{1b}[93ma", "--palette @/palette.json", 1, "#eeeeee on #ffffff"),
    ("a", "--palette @/theme.json", 0, "pairs pass"),
    (gray + "a", "--theme @/theme.json", 0, "1 accepted"),
    (gray + "a", "--baseline @/list.txt", 0, "1 accepted"),
    (faint + "a", "--baseline @/list.txt", 1, "1 error"),
    (gray + "a", "--baseline @/table.csv", 0, "1 accepted"),
    (gray + "a", "--baseline @/list.json", 0, "1 accepted"),
    (gray + "a", "--baseline @/theme.json", 2, "not a list of pairs"),
    (gray + "a", "--format github", 1, "::error title=stdin (contrast)::#777777 on #ffffff"),
    (gray + "a", "--format sarif", 1, "\"ruleId\": \"contrast\""),
    (gray + " \n", "", 2, "nothing to check"),
    ("a", "--keys q", 2, "needs a command"),
  ]

  @Test(arguments: calls)
  func checks(capture: String, options: String, status: Int32, words: String) async throws {
    let ansi = Array(repeating: "#eeeeee", count: 16)
    var sandbox = try Sandbox([
      "palette.json": ##"{"light": {"background": "#fff"}, "ansi": {"light": \##(ansi)}}"##,
      "theme.json":
        ##"{"light": {"background": "#fff", "textDisabled": "#777", "border": "#eee"}}"##,
      "list.txt": "# Placeholders\r\n#777 on #FFFFFF\r\n",
      "table.csv": "Background,Foreground\n,\n#fff,#777\n",
      "list.json": ##"// Known\##n[["#777", "#fff"]]"##,
    ])
    sandbox.input = capture
    let outcome = await sandbox.run("audit - \(options)")
    #expect(outcome.status == status)
    #expect((outcome.output + outcome.errors).contains(words))
  }

  @Test func aReportIsABaselineButItsLinesDoNotExcuseWords() async throws {
    let sandbox = try Sandbox(["old": Self.gray + "a" + Self.faint + "─", "new": Self.faint + "a"])
    #expect(await sandbox.run("audit @/old --format json -o @/known").status == 1)
    #expect(await sandbox.run("audit @/old --baseline @/known --strict").status == 0)
    #expect(await sandbox.run("audit @/new --baseline @/known").status == 1)
  }

  @Test(
    arguments: ["standard", "forest", "sunset", "midnight", "high-contrast"], ["truecolor", "256"])
  func builtInThemesAreClean(theme: String, depth: String) async throws {
    var sandbox = try Sandbox()
    sandbox.input = await sandbox.run(
      "render components/button --format ansi --theme \(theme) --depth \(depth)"
    ).output
    #expect(await sandbox.run("audit - --strict --theme \(theme)").status == 0)
  }

  @Test(arguments: ["truecolor", "256"])
  func theCellsWhereTwoSeriesMeetAreExempt(depth: String) async throws {
    var sandbox = try Sandbox()
    sandbox.input = await sandbox.run("render components/chart --format ansi --depth \(depth)")
      .output
    #expect(await sandbox.run("audit - --strict --theme standard").status == 0)
  }

  @Test func checksTheScreenAfterAKeyAndEndsTheProgram() async throws {
    let sandbox = try Sandbox()
    // The terminal's own echo of the keys is grey, so it does not matter how soon the shell runs.
    let script =
      "trap '' TERM HUP; echo $$ >@/id; printf 'Ready\\n\(Self.gray)'; read a; read a"
    let outcome = await sandbox.run(
      ["audit", "--wait-for", "Ready", "--keys", "hello enter", "--", "/bin/sh", "-c", script])
    #expect(outcome.status == 1)
    #expect(outcome.output.contains("shown as  \"hello\""))
    let id = try String(contentsOfFile: sandbox.folder.path + "/id", encoding: .utf8)
    #expect(kill(try #require(pid_t(id.dropLast())), 0) == -1)
  }

  @Test(arguments: [
    ("-- @/missing", "cannot run @/missing"),
    ("--timeout 0.1 -- /bin/cat", "nothing to check"),
    ("--wait-for Ready -- /bin/echo Failed", "its last line was \"Failed\""),
    (#"--wait-for Ready -- /usr/bin/printf One\nTwo"#, "the screen was:\n  │ One\n  │ Two\n"),
    ("--timeout nan -- /bin/cat", "is not a time"),
  ])
  func explainsARunThatShowsNothing(options: String, words: String) async throws {
    let outcome = try await Sandbox().run("audit \(options)")
    #expect(outcome.status == 2)
    #expect(outcome.errors.contains(words))
  }

  @Test(arguments: ["audit-baseline.json", "audit-baseline.txt"])
  func aBaselineOfTheFirstReleaseStillAcceptsEachPair(name: String) async throws {
    var sandbox = try Sandbox()
    sandbox.input = Self.gray + "a" + Self.faint + "─"
    let baseline = Checkout.root + "/Tests/Fixtures/Release1/" + name
    let outcome = await sandbox.run(["audit", "-", "--strict", "--baseline", baseline])
    #expect(outcome.output == "✓ stdin: 0 of 2 pairs pass at AA; 2 accepted\n")
  }

  @Test func aFailedRunsScreenStaysOutOfTheLog() async throws {
    let sandbox = try Sandbox()
    _ = await sandbox.run("audit --log @/log --wait-for Ready -- /bin/echo hunter2")
    let log = try sandbox.folder.read("log")
    #expect(log.contains("without showing") && !log.contains("hunter2"))
  }

  @Test func aProgramsArgumentsStayOutOfTheLog() async throws {
    let sandbox = try Sandbox()
    _ = await sandbox.run("audit --log @/log -- /bin/sh -c : hunter2")
    let log = try sandbox.folder.read("log")
    #expect(log.contains("/bin/sh shows no text") && !log.contains("hunter2"))
  }
}
