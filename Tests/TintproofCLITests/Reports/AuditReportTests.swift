import Foundation
import Testing

struct AuditReportTests {
  private static let formats = ["text", "json", "sarif", "github", "html"]

  /// Text in a grey on black.
  private static func gray(_ level: Int, _ text: String = "a") -> String {
    "\u{1b}[38;2;\(level);\(level);\(level);48;2;0;0;0m\(text)"
  }

  // MARK: What could not be checked

  @Test(arguments: [
    (gray(255) + "\u{1b}Pq#0~\u{1b}\\", "", "an image was drawn"),
    ("plain", "", "the capture has no colours"),
    (gray(255) + "\u{1b}[2mb", "", "dim text was checked at full strength"),
    (gray(255) + gray(20, "▁▃▅"), "", "block glyphs are too faint"),
    (gray(255) + "\u{1b}[30;107mb", "", "depend on the terminal"),
    (gray(255), "--baseline @/list", "they are #777777 on #ffffff"),
  ])
  func aGapIsAWarningInEveryFormat(capture: String, options: String, words: String) async throws {
    var sandbox = try Sandbox(["list": "#777 on #fff"])
    sandbox.input = capture
    #expect(await sandbox.run("audit - \(options)").status == 0)
    for format in Self.formats {
      let outcome = await sandbox.run("audit - --strict --format \(format) \(options)")
      #expect(outcome.status == 1 && outcome.output.contains(words), "\(format)")
      #expect(outcome.errors.isEmpty)
    }
  }

  @Test func theEdgeOfAFillIsNotAGap() async throws {
    var sandbox = try Sandbox()
    sandbox.input = Self.gray(20, "▐") + "\u{1b}[38;5;231;48;2;20;20;20mSave" + Self.gray(20, "▌")
    #expect(await sandbox.run("audit - --strict").output == "✓ stdin: 1 of 1 pairs pass at AA\n")
  }

  @Test(arguments: [
    ("echo a; kill -SEGV $$", 1, "was ended by signal 11"), ("echo a; exit 1", 0, "with status 1"),
    ("echo a; exit 127", 2, "could not start its program"), (":", 2, "shows no text"),
  ])
  func howAProgramEndedIsInEveryFormat(script: String, status: Int32, words: String) async throws {
    for format in Self.formats where status != 2 || format != "text" {
      let outcome = try await Sandbox().run([
        "audit", "--format", format, "--", "/bin/sh", "-c", script,
      ])
      #expect(outcome.status == status && outcome.output.contains(words), "\(format)")
    }
  }

  @Test(arguments: [
    ("", "printf Loading; read a", "still-running"), ("", "printf Done", nil),
    ("--wait-for Name", "printf Name; read a", nil),
    ("", #"printf '\033[?1049hMenu'; read a"#, nil),
    ("--keys dwon", "printf Menu; read a", "typed-key"),
    ("--keys ctrl+foo", "printf Menu; read a", "typed-key"),
    ("--keys f13", "printf Menu; read a", "typed-key"),
    ("--keys tag,hello,1+1", "printf Menu; read a", nil),
  ])
  func aRunThatMayHaveMissedItsScreenIsAWarning(options: String, script: String, code: String?)
    async throws
  {
    let call = "audit --format json --palette standard \(options) -- /bin/sh -c"
    let outcome = try await Sandbox().run(call.split(separator: " ").map(String.init) + [script])
    #expect(try outcome.status == 0 && outcome.json("files.0.findings.0.code") == code)
  }

  @Test func theScreenOfACrashGetsNoTick() async throws {
    let call = ["audit", "--format", "html", "--", "/bin/sh", "-c"]
    #expect(try await Sandbox().run(call + ["echo Done"]).output.contains("✓"))
    #expect(try await !Sandbox().run(call + ["echo Panic; exit 2"]).output.contains("✓"))
  }

  @Test func aBaselineAcceptsAWarningButNeverACrash() async throws {
    let sandbox = try Sandbox(["dim": Self.gray(255, "\u{1b}[2ma"), "crash": "echo a; kill -9 $$"])
    for (input, status) in [("@/dim", 0 as Int32), ("-- /bin/sh @/crash", 1)] {
      _ = await sandbox.run("audit --format json --force -o @/known \(input)")
      #expect(await sandbox.run("audit --strict --baseline @/known \(input)").status == status)
    }
  }

  // MARK: Keys

  @Test func aFindingNamesItsKeyAndItsSlots() async throws {
    let script = "stty -echo; echo Ready; read a; printf '\\033[34;44mHidden'; read a"
    let outcome = try await Sandbox().run([
      "audit", "--format", "json", "--wait-for", "Ready", "--keys", "enter", "--", "/bin/sh", "-c",
      script,
    ])
    let fields = ["severity", "key", "screen", "foregroundSlot", "backgroundSlot"]
    #expect(
      try fields.map { try outcome.json("files.0.findings.0.\($0)") }
        == ["error", "enter", "2", "blue", "blue"])
  }

  // MARK: Gradients

  static let afterResize: [(String, Int32)] = [
    (gray(64) + gray(71) + gray(86) + gray(100) + gray(114), 0),
    (gray(63), 1),
    ("\u{1b}[38;2;110;70;70;48;2;0;0;0ma", 1),
    ("\u{1b}[38;2;80;80;80;48;2;20;20;20ma", 1),
  ]

  /// The others are darker than any known step, of another hue, and on another background.
  @Test(arguments: afterResize)
  func aBaselineAcceptsOnlyOtherStepsOfItsGradient(capture: String, status: Int32) async throws {
    let sandbox = try Sandbox([
      "old": [64, 78, 92, 106].map { Self.gray($0) }.joined(), "new": capture,
    ])
    _ = await sandbox.run("audit @/old --format json -o @/known")
    #expect(await sandbox.run("audit @/new --baseline @/known").status == status)
  }

  @Test func onePairIsNotAGradient() async throws {
    let sandbox = try Sandbox(["known": "#404040 on #000000", "new": Self.gray(76)])
    #expect(await sandbox.run("audit @/new --baseline @/known").status == 1)
  }

  // MARK: The web page

  @Test func thePageOutlinesFailingCellsOnAScreenThatWasCleared() async throws {
    var sandbox = try Sandbox()
    sandbox.input =
      "\n" + Self.gray(255, "ab") + Self.gray(64, "c d") + "\u{1b}[2J" + Self.gray(255)
    let page = await sandbox.run("audit - --format html").output
    #expect(page.components(separatedBy: "<svg").count == 3)
    // Three cells of 10×20 pixels at row 2, column 3, inside a margin of 12.
    #expect(page.contains("d=\"M30 31h34v22h-34z\""))
    #expect(page.contains("<code>2:3</code>") && !page.contains("Not in a picture"))
  }

  @Test func aScreenIsShownOnceWithOneOutlineForABlockOfHiddenText() async throws {
    var sandbox = try Sandbox()
    sandbox.input = "\u{1b}[34;44mab\ncd"
    let page = await sandbox.run("audit - --format html").output
    #expect(page.components(separatedBy: "<svg").count == 2)
    #expect(page.contains("d=\"M10 11h24v42h-24z\""))
  }

  @Test func aPictureHasTheColorsThatTheProgramSet() async throws {
    var sandbox = try Sandbox()
    sandbox.input = "\u{1b}]10;#eeeeee\u{7}\u{1b}]11;#ffffff\u{7}Due"
    let page = await sandbox.run("audit - --format html").output
    #expect(page.contains("d=\"M10 11h34v22h-34z\"") && !page.contains("no colours"))
  }

  @Test func aProgramsTextStaysTextInThePage() async throws {
    let markup = "</svg><script>\"&lt;"
    let sandbox = try Sandbox(["<img src=x>": Self.gray(64, "a" + markup)])
    let page = await sandbox.run(["audit", "@/<img src=x>", "--format", "html"]).output
    #expect(!page.contains("<script") && !page.contains("<img"))
    #expect(page.contains("&lt;/svg&gt;&lt;script&gt;&quot;&amp;lt;"))
  }
}
