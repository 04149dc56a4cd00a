import Testing
import TintproofAudit
import TintproofViews

struct ScriptTests {
  private func script(_ text: String) throws(ScriptError) -> Script {
    try Script(bytes: Array(text.utf8), path: "flow")
  }

  @Test(arguments: ["\n", "\r\n", "\r", " \t\n\n"])
  func readsEachKindOfStep(lineEnd: String) throws {
    let lines = [
      "\u{feff}# A flow", "wait Issue #5", "  keys down, ctrl+s", "Wait-Gone \" a # b\"",
      "resize 100x30", "snapshot wide", "expect-exit\t3",
    ]
    let keys = Keystroke.list(in: "down ctrl+s").map(Script.Step.Action.press)
    let rest: [Script.Step.Action] = [
      .waitUntilGone(" a # b"), .resize(Size(width: 100, height: 30)), .snapshot(name: "wide"),
      .expectExit(status: 3),
    ]
    let actions = try script(lines.joined(separator: lineEnd)).steps.map(\.action)
    #expect(actions == [.wait("Issue #5")] + keys + rest)
  }

  @Test func tooManyStepsAreRejected() throws {
    let text = String(repeating: "keys a b\n", count: 501)
    let error = try #require(throws: ScriptError.self) { try script(text) }
    #expect(error.location.line == 501 && error.message.contains("limit of 1,000 steps"))
  }

  @Test(arguments: [
    ("# One\n wiat Ready", "2:2", "did you mean \"wait\"?"),
    ("keys down entr", "1:11", "did you mean \"enter\"?"),
    ("keys ctl+s", "1:6", "did you mean \"ctrl+s\"?"),
    ("keys welcome", "1:6", "use a \"type\" step"),
    ("sleep 1", "1:1", "choose from keys"),
    ("wait", "1:1", "needs a value"),
    ("wait \"\"", "1:6", "is empty"),
    ("wait \"Ready", "1:6", "closing quote"),
    ("wait-gone Loading # slow", "1:19", "text or a comment"),
    ("resize 0x5", "1:8", "not a size"),
    ("snapshot ../up", "1:10", "cannot name a snapshot"),
    ("snapshot a\nsnapshot A", "2:10", "also named"),
    ("expect-exit 256", "1:13", "0 to 255"),
    ("type a\u{1b}", "1:7", "not text"),
    ("# Nothing\n", "1:1", "no steps"),
  ])
  func aMistakeHasAPlaceAndAFix(text: String, place: String, words: String) throws {
    let error = try #require(throws: ScriptError.self) { try script(text) }
    #expect(error.location.description == "flow:" + place)
    #expect((error.message + error.help).contains(words))
  }
}
