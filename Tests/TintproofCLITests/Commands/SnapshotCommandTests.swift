import TestSupport
import Testing

struct SnapshotCommandTests {
  private let sandbox: Sandbox

  init() throws {
    var sandbox = try Sandbox()
    sandbox.environment = ["PATH": "/usr/bin:/bin", "CI": "true", "LC_ALL": "de_DE.UTF-8"]
    self.sandbox = sandbox
  }

  private func snapshot(_ options: String, _ script: String) async -> Sandbox.Outcome {
    let words = options.split(separator: " ").map(String.init)
    return await sandbox.run(
      ["snapshot", "--size", "12x2"] + words + ["--", "bash", "-c", script])
  }

  @Test func keepsTextStylesAndTheCursor() async {
    let outcome = await snapshot("", #"printf '\e[1;3;31mSave\e[m'"#)
    #expect(outcome.status == 0)
    #expect(outcome.lines.prefix(2) == ["|Save        |", "|            |"])
    #expect(outcome.output.contains(" index 1 on default, bold, italic\n"))
    #expect(outcome.lines.last == "cursor at line 1, column 5")
  }

  @Test func aChangeOfStyleIsNamed() async {
    #expect(await snapshot("-o @/a.txt", #"printf 'a \e[31mSave it'"#).status == 0)
    #expect(await snapshot("--check @/a.txt", #"printf 'a \e[31mSave it'"#).status == 0)
    let outcome = await snapshot("--check @/a.txt", #"printf 'a \e[1;31mSave it'"#)
    #expect(outcome.status == 1)
    #expect(
      outcome.lines == [
        "✗ @/a.txt differs (- stored, + now)", "  line 1, style only", "    |a Save it   |",
        "       ^^^^ ^^", "    columns 3-9: index 1 on default → index 1 on default, bold",
      ])
    #expect(outcome.errors.contains("-o @/a.txt"))
  }

  @Test(arguments: ["snapshot", "text", "svg"])
  func aChangeOfTextFailsInEachFormat(format: String) async {
    #expect(await snapshot("--format \(format) -o @/a", "echo Save").status == 0)
    #expect(await snapshot("--format \(format) --check @/a", "echo Save").status == 0)
    let outcome = await snapshot("--format \(format) --check @/a", "echo Sale")
    #expect(outcome.status == 1)
    #expect(outcome.lines.contains { $0.hasPrefix("  - ") && $0.contains("Save") })
    #expect(outcome.lines.contains { $0.hasPrefix("  + ") && $0.contains("Sale") })
  }

  @Test func aPictureTakesItsColorsFromThePalette() async throws {
    try sandbox.folder.write(
      "day.json", ##"{ "appearances": ["light"], "light": { "background": "#fdf6e3" } }"##)
    let picture = await snapshot("--format svg --palette @/day.json", "echo a")
    #expect(picture.status == 0 && picture.output.contains("#fdf6e3"))
    let refused = await snapshot("--palette @/day.json --appearance dark", "echo a")
    #expect(refused.status == 2 && refused.errors.contains("no dark mode"))
  }

  @Test func aSnapshotThatCannotBeReadNeverPasses() async throws {
    try sandbox.folder.write("empty", "")
    #expect(await snapshot("--check @/empty", "echo a").status == 1)
    #expect(await snapshot("--check @/missing", "echo a").status == 2)
    #expect(await snapshot("--check @", "echo a").status == 2)
  }

  @Test func onlyASnapshotIsReplacedWithoutForce() async throws {
    try sandbox.folder.write("a", "Notes")
    #expect(await snapshot("-o @/a", "echo one").status == 2)
    #expect(await snapshot("-o @/a --force", "echo one").status == 0)
    #expect(await snapshot("-o @/a", "echo two").status == 0)
    #expect(try sandbox.folder.read("a").hasPrefix("|two "))
  }

  @Test(arguments: [
    ("--keys down,enter", "echo Error; exit 1", 1, "died before its keys"),
    ("--keys enter", "echo Bye; sleep 1", 1, "died before its keys"),
    ("--keys enter,enter", "echo Hi; read", 1, "died before key 2 of 2"),
    ("--keys enter", "echo Hi; read; echo Error; exit 1", 1, "status 1 after its last key"),
    ("", "echo Hi; kill -KILL $$", 1, "signal 9"),
    ("", "echo panic; exit 2", 1, "status 2"),
    ("", "echo Traceback; exit 1", 1, "expect-exit 1"),
    ("--mask .+", "echo Save it", 2, "no text that --mask does not hide"),
    ("--strict", #"printf 'a\ePq#0~\e\\'"#, 1, "an image was drawn"),
    ("--strict", "echo Loading; read", 1, "stopped at its first pause"),
    ("", "no-such-program", 2, "could not start"),
    ("", ":", 2, "shows no text"),
    ("--wait-for Ready", "echo Failed", 2, "without showing \"Ready\""),
    ("--wait-for Ready --timeout 0.2", "read", 2, "reached --timeout"),
    ("--mask (", "echo a", 2, "not a regular expression"),
  ])
  func aRunThatFailsRecordsNothing(options: String, script: String, status: Int32, words: String)
    async
  {
    let outcome = await snapshot(options + " -o @/a", script)
    #expect(outcome.status == status)
    #expect(outcome.errors.contains(words), "\(outcome.errors)")
    #expect((try? sandbox.folder.read("a")) == nil)
  }

  @Test func aProgramWithNoKeysMayExitWithOne() async {
    #expect(await snapshot("--format text", "echo Differs; exit 1").output == "Differs\n\n")
  }

  @Test func aCheckFailsOnStatusOneUnlessItIsExpected() async throws {
    try sandbox.folder.write("flow", "expect-exit 1")
    #expect(await snapshot("-o @/a", "echo Done").status == 0)
    #expect(await snapshot("--check @/a", "echo Done; exit 1").status == 1)
    #expect(await snapshot("--strict --script @/flow --check @/a", "echo Done; exit 1").status == 0)
  }

  @Test func theEnvironmentIsFixed() async {
    let outcome = await snapshot("--format text", "printf $CI$LC_ALL$LANG,$TZ")
    #expect(outcome.lines == ["C.UTF-8,UTC"])
  }

  @Test func aMovingScreenFailsUnlessItIsMasked() async {
    let counter = #"for ((n = 0; ; n += 7)); do printf '\rat %d s' $n; read -t 0.05; done"#
    #expect(await snapshot("--timeout 2", counter).status != 0)
    #expect(await snapshot(#"--format text --mask \d+"#, counter).lines == ["at ░ s"])
  }

  @Test func aBlinkingCursorIsTakenWhileItShows() async {
    let blinking = #"""
      while :; do printf '\r> \e[7m \e[m'; read -t 0.3; printf '\r>  '; read -t 0.3; done
      """#
    #expect(await snapshot("", blinking).output.contains("reverse"))
  }

  @Test(arguments: [
    ("", #"printf 'Half\e[?2026h'; sleep 1.5; printf '\rDone\e[?2026l'; read"#),
    ("--keys enter", #"stty -echo; printf Half; sleep 2; read; printf '\rDone'; read"#),
  ])
  func aScreenIsNotTakenHalfDone(options: String, script: String) async {
    #expect(await snapshot("--format text " + options, script).lines == ["Done"])
  }

  @Test func aScriptKeepsEachSnapshotInAFolder() async throws {
    try sandbox.folder.write(
      "flow",
      """
      wait Name?
      snapshot start
      type enter
      resize 20x3
      keys enter
      wait-gone Name?
      expect-exit 3
      snapshot end
      """)
    let program = #"printf Name?; read a; printf '\e[H\e[2J%s %s' $a "$(stty size)"; exit 3"#
    #expect(await snapshot("--script @/flow --format text -o @/s", program).status == 0)
    #expect(try sandbox.folder.read("s/start.txt") == "Name?\n\n")
    #expect(try sandbox.folder.read("s/end.txt") == "enter 3 20\n\n\n")

    try sandbox.folder.write("s/old.txt", "")
    let outcome = await snapshot("--script @/flow --format text --check @/s", program)
    #expect(outcome.status == 1)
    #expect(
      outcome.lines == [
        "✓ @/s/start.txt matches", "✓ @/s/end.txt matches",
        "✗ @/s/old.txt is stale: no step takes it, so delete it",
      ])
  }

  @Test func aWaitThatFailsShowsItsLineAndTheScreen() async throws {
    try sandbox.folder.write("flow", "\nwait Ready")
    let outcome = await snapshot("--script @/flow", "printf 'One\\nTwo'")
    #expect(outcome.status == 2)
    #expect(outcome.errors.contains("  @/flow:2:1\n  2 │ wait Ready\n    │ ^^^^^^^^^^\n"))
    #expect(outcome.errors.hasSuffix("  │ One\n  │ Two\n"))
  }

  @Test(.enabled(if: Checkout.canRun("dialog")))
  func dialogGivesTheSameBytesEachTime() async throws {
    let menu = "-- dialog --menu Fruit 10 30 3 a Apple b Banana"
    #expect(await sandbox.run("snapshot --keys down -o @/menu.txt \(menu)").status == 0)
    #expect(try sandbox.folder.read("menu.txt").contains("Banana"))
    #expect(await sandbox.run("snapshot --keys down --check @/menu.txt \(menu)").status == 0)
    let moved = await sandbox.run("snapshot --check @/menu.txt \(menu)")
    #expect(moved.status == 1 && moved.output.contains("style only"))
  }
}
