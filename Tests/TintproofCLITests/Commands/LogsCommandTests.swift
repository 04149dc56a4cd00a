import Foundation
import TestSupport
import Testing
import TintproofLog

struct LogsCommandTests {
  let sandbox: Sandbox
  let sample: String

  init() throws {
    sample = try String(
      contentsOfFile: Checkout.root + "/Tests/Fixtures/Release1/log.jsonl", encoding: .utf8)
    sandbox = try Sandbox(["log": sample, "a.json": Sandbox.unreadable])
  }

  @Test func anyCommandLogsWhereItIsAsked() async throws {
    let outcome = await sandbox.run("--log @/new/run.jsonl get spacing.lg --theme @/a.json")
    #expect(outcome.output == "4\n" && outcome.errors == "")
    let text = await sandbox.run("logs @/new/run.jsonl").output
    #expect(text.contains(#"command: started command="tintproof get""#))
    #expect(text.contains("theme: loaded id=a file=a.json folder=<private>"))
  }

  @Test func filtersAndTakesTheTail() async {
    let outcome = await sandbox.run("logs @/log --category sync --until 2026-03-02T09:50Z -n 1")
    #expect(
      outcome.lines == [
        "2026-03-02T09:41:08.000001Z debug    sync: renewed token=<redacted> correlation=7f3a91c2"
      ])
    #expect(await sandbox.run("logs @/log --format jsonl").output == sample)
  }

  @Test(arguments: ["-n1", "-n=1", "-n3 -n1"])
  func aShortOptionMayTouchItsValue(option: String) async throws {
    #expect(await sandbox.run("logs @/log \(option) -o@/a=b.txt").status == 0)
    #expect(await sandbox.run("logs @/log --tail 1").output == (try sandbox.folder.read("a=b.txt")))
  }

  @Test func anHourMayHaveOneDigit() async {
    let short = await sandbox.run("logs @/log --since 2026-03-02T9:41Z --until 2026-03-02T9:42Z")
    let long = await sandbox.run("logs @/log --since 2026-03-02T09:41Z --until 2026-03-02T09:42Z")
    #expect(short.output == long.output && !short.output.isEmpty)
    #expect(await sandbox.run("logs @/log --since 9:41").status == 0)
  }

  @Test(.enabled(if: getuid() != 0, "root can read any file"))
  func aRotatedFileThatCannotBeReadIsAnError() async throws {
    chmod(try sandbox.folder.write("log.1", sample), 0)
    let outcome = await sandbox.run("logs @/log --format jsonl")
    #expect(outcome.status == 2 && outcome.errors.contains("log.1") && outcome.output == sample)
  }

  @Test func counts() async throws {
    let outcome = await sandbox.run("logs @/log --count --level warning --format jsonl")
    #expect(try outcome.json("total") == "3" && outcome.json("categories.theme") == "2")
    #expect(await sandbox.run("logs @/log --count").output.contains("  2  7f3a91c2\n"))
  }

  @Test func redactsAgainAndSaysWhatItSkipped() async throws {
    try sandbox.folder.write(
      "log", sample.replacing("slow reply", with: "pwd=swordfish") + #"{"v":1,"ti"#)
    let outcome = await sandbox.run("logs @/log")
    #expect(outcome.output.contains("pwd=<redacted>") && outcome.status == 0)
    #expect(outcome.errors.contains("skipped 1 line"))
    #expect(try await sandbox.run("logs @/log --count --format jsonl").json("skipped") == "1")
  }

  @Test func anExportTakesItsFormatFromItsName() async throws {
    #expect(
      await sandbox.run("logs @/log -o @/out.zip").errors == "✓ wrote 7 records to @/out.zip\n")
    let archive = try Data(contentsOf: URL(filePath: sandbox.folder.path + "/out.zip"))
    #expect(archive.starts(with: [0x50, 0x4b, 3, 4]))
    let reading = await sandbox.run("logs @/out.zip")
    #expect(reading.status == 2 && reading.output == "" && reading.errors.contains("unzip it"))
  }

  @Test func anExportIsAsPrivateAsALog() async throws {
    #expect(await sandbox.run("logs @/log -o @/out.txt").status == 0)
    let file = try FileManager.default.attributesOfItem(atPath: sandbox.folder.path + "/out.txt")
    #expect(file[.posixPermissions] as? Int == 0o600)
  }

  @Test(arguments: [
    ("logs @/none", "no such file"), ("logs @/a.json", "not a log"), ("logs @", "it is a folder"),
    ("logs @/log --since yesterday", "is not a time"), ("logs @/log --tail=-1", "is not a count"),
    ("logs @/log --max-size 1", "from 4K to 1G"), ("logs @/log --view", "needs a terminal"),
    ("logs @/log -f --count", "cannot be used together"), ("logs @/log -o @/a.json", "--force"),
    ("logs @/log --level error -o @/./log --force", "the file that is being read"),
    ("logs @/log -output", "did you mean --output?"), ("logs @/log -fx", #"no option "-x""#),
    ("list --log @/a.json", "something other than a log"),
  ])
  func aUsageErrorSaysWhy(line: String, advice: String) async {
    let outcome = await sandbox.run(line)
    #expect(outcome.errors.contains(advice) && outcome.status == 2 && outcome.output == "")
  }
}
