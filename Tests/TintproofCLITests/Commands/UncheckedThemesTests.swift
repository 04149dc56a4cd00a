import Foundation
import TestSupport
import Testing

/// What `validate` did not read must never pass in silence.
struct UncheckedThemesTests {
  static let scheme: String = "background #000000\nforeground #ffffff\ninclude ../other.conf\n"
  static let files: [String: String] = [
    "nested/a.json": Sandbox.readable, "nested/old/dark/b.json": Sandbox.readable,
    "renamed/a.json": Sandbox.readable, "renamed/b.json.txt": Sandbox.unreadable,
    "mixed/a.json": Sandbox.readable, "mixed/kitty.conf": scheme,
    "prefixed/tenants.json": #"{ "x-corp": "forest", "x-note": "for the sales team" }"#,
    "spaced/tenants.json": #"{ "eu": "forest", "eu ": "sunset" }"#,
    "hidden/.b.json": Sandbox.unreadable, "hidden/tenants.json": #"{ "eu": ".b" }"#,
    "pale/b.json": Sandbox.unreadable, "pale/tenants.json": #"{ "eu": "b" }"#,
    "twice/tenants.json": #"{ "eu": "forest", "eu": "sunset" }"#,
    "tidy/a.json": Sandbox.readable, "tidy/README.md": "", "tidy/pictures/a.png": "",
    "tidy/.git/b.json": "{", "tidy/site.yml": "title: Themes", "none/notes.txt": "",
    "family/base.json": #"{ "spacing": { "lg": 5 }, "sparkle": 1 }"#,
    "family/middle.json": #"{ "extends": "base", "spacing": { "lg": 6 } }"#,
    "family/child.json": #"{ "extends": "middle", "spacing": { "lg": 7 } }"#,
    "linked/a.json": Sandbox.readable, "shadow/tenants.json": #"{ "eu": "forest" }"#,
  ]

  let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox(Self.files)
    for link in ["linked/tenants.json", "shadow/forest.json"] {
      try FileManager.default.createSymbolicLink(
        atPath: "\(sandbox.folder.path)/\(link)", withDestinationPath: "gone")
    }
  }

  @Test(arguments: [
    ("@/nested", 0, "nested/old was not checked"), ("@/renamed", 0, "does not end in .json"),
    ("@/mixed", 0, "it is in the format kitty"), ("@/mixed/kitty.conf", 0, "was not read"),
    ("@/mixed/kitty.conf", 0, "defaults stand in"), ("@/prefixed", 0, "is ignored"),
    ("@/spaced", 0, "replaces an earlier tenant"), ("@/hidden", 1, "AA needs 4.5:1"),
    ("@/pale/tenants.json", 1, "AA needs 4.5:1"), ("@/linked", 2, "cannot read"),
    ("--themes @/twice --tenant eu", 1, "is written twice"),
    ("--themes @/shadow --tenant eu", 2, "cannot read"),
    ("@/family/child.json", 0, "base.json was not read in full"),
    ("terminal", 0, "takes its colours from a terminal"),
    ("@/none @/tidy", 2, "there is no theme in"), ("@/*.json @/tidy", 2, "cannot read"),
  ])
  func everyFormatHasTheFinding(arguments: String, status: Int32, words: String) async {
    for format in ["text", "json", "sarif", "github"] {
      let outcome = await sandbox.run("validate \(arguments) --format \(format)")
      #expect(outcome.output.contains(words) && outcome.status == status, "\(format)")
    }
    #expect(await sandbox.run("validate \(arguments) --strict").status == max(status, 1))
  }

  @Test(arguments: ["@/tidy", "@/nested @/nested/old/dark", "@/nested @/nested/old/dark/b.json"])
  func nothingIsSaidWhenNoThemeIsLeftOut(arguments: String) async {
    #expect(await sandbox.run("validate \(arguments) --strict").status == 0)
  }

  @Test(arguments: ["@/family", "@/family/child.json @/family/base.json"])
  func aParentThatIsCheckedReportsItsOwnKeys(arguments: String) async {
    let output = await sandbox.run("validate \(arguments)").output
    #expect(output.ranges(of: "warning: ").count == 1 && !output.contains("extended theme"))
  }

  @Test func whatWasLeftOutGetsNoTick() async {
    #expect(await sandbox.run("validate @/nested").lines.last == "▲ @/nested/old: 1 warning")
  }

  @Test func aSavedReportNamesWhatCouldNotBeRead() async throws {
    #expect(await sandbox.run("validate @/missing.json -o @/report").status == 2)
    #expect(try sandbox.folder.read("report").contains("cannot read"))
  }

  @Test(arguments: ["text", "json"])
  func contrastSaysWhenItAssumesWhite(format: String) async {
    let words = format == "text" ? "only over white" : "assumedBackdrop"
    #expect(await sandbox.run("contrast black #0002 --format \(format)").output.contains(words))
    #expect(await !sandbox.run("contrast #000c white --format \(format)").output.contains(words))
  }
}
