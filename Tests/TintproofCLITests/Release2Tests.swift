import Foundation
import TestSupport
import Testing

/// Files that people keep in their own repositories since the second release. Never edit them, or
/// record them anew.
struct Release2Tests {
  let folder = Checkout.root + "/Tests/Fixtures/Release2/"

  @Test func aTemplateStillGivesTheSameFile() async throws {
    let outcome = try await Sandbox().run([
      "export", folder + "themes/acme.json", "--template", folder + "template.in",
    ])
    #expect(outcome.status == 0 && outcome.errors == "")
    #expect(try outcome.output == String(contentsOfFile: folder + "template.out", encoding: .utf8))
  }

  @Test func aScriptStillMatchesItsProgramSnapshots() async throws {
    let outcome = try await Sandbox().run([
      "snapshot", "--size", "20x3", "--mask", #"\d+"#, "--script", folder + "form.steps",
      "--check", folder + "form", "--strict", "--", "/bin/sh", folder + "form.sh",
    ])
    #expect(outcome.status == 0, "\(outcome.output)\(outcome.errors)")
  }

  @Test func aBaselineStillAcceptsItsPairsAndWarnings() async throws {
    var sandbox = try Sandbox()
    sandbox.input = "\u{1b}[38;2;119;119;119;48;2;255;255;255mDue \u{1b}[2msoon"
    #expect(await sandbox.run("audit - --strict").output.contains("1 error, 1 warning"))
    let baseline = folder + "audit-baseline.json"
    let outcome = await sandbox.run(["audit", "-", "--strict", "--baseline", baseline])
    #expect(outcome.status == 0, "\(outcome.output)")
  }

  @Test(arguments: ["background", "foreground"])
  func aSpreadsheetIsABaselineForItsOwnPairOnly(layer: String) async throws {
    var sandbox = try Sandbox()
    let (gray, white) = layer == "foreground" ? (38, 48) : (48, 38)
    sandbox.input = "\u{1b}[\(gray);2;119;119;119;\(white);2;255;255;255mDue"
    let outcome = await sandbox.run(["audit", "-", "--baseline", folder + "audit-baseline.csv"])
    #expect(outcome.status == (layer == "foreground" ? 0 : 1))
  }
}
