import TestSupport
import Testing

/// The manual's gates must also refuse what they are there to refuse.
struct ContinuousIntegrationTests {
  static let readable = #"{ "light": { "text": "black" } }"#
  static let unreadable = #"{ "light": { "text": "silver" } }"#

  let shell: Shell
  let samples: [Sample]

  init() throws {
    shell = try Shell()
    samples = try Page.named("ContinuousIntegration.md").samples
  }

  @Test(.enabled(if: Checkout.canRun("git")))
  func theHookChecksWhatIsStaged() async throws {
    let hook = try #require(samples.first { $0.code.contains("hooks/pre-commit") })
    try shell.write(Self.unreadable, to: "themes/my brand.json")
    try #require(await shell.run("git init -q\n\(hook.code)git add themes").status == 0)

    try shell.write(Self.readable, to: "themes/my brand.json")
    let refusal = try await shell.run("git commit -m Add")
    #expect(refusal.status == 1 && refusal.output.contains("themes/my brand.json:1"))

    #expect(try await shell.run("git commit -am Add").status == 0)
    #expect(try await shell.run("git rm -r themes; git commit -m Remove").status == 0)
  }

  @Test func theWorkflowLeavesItsReportWhetherItPassesOrFails() async throws {
    let workflow = try #require(samples.first { $0.language == "yaml" }).code
    let step = String(try #require(workflow.firstMatch(of: /run: (tintproof .*)/)).1)
    let report = String(try #require(workflow.firstMatch(of: /sarif_file: (.*)/)).1)
    for (theme, status) in [(Self.readable, 0 as Int32), (Self.unreadable, 1)] {
      try shell.write(theme, to: "themes/acme.json")
      #expect(try await shell.run("rm -f \(report)\n\(step)").status == status)
      #expect(try shell.read(report).contains(#""uri": "themes/acme.json""#) == (status == 1))
    }
  }

  @Test(.enabled(if: Checkout.canRun("python3")))
  func theScreensWorkflowFailsOnUnreadableText() async throws {
    let recording = try #require(samples.first { $0.code.contains("add-task.steps <<") }).code
    let workflow = try #require(samples.first { $0.code.hasPrefix("name: Screens") }).code
    let gates = workflow.matches(of: /run: (tintproof .*)/).map { String($0.1) }
    try #require(gates.count == 2)
    let program = "print('Tasks')\nprint('Added', input())\n"
    try shell.write(program, to: "tasks.py")
    try #require(await shell.run(recording + gates.joined(separator: "\n")).status == 0)

    try shell.write(#"print(end="\033[38;5;250;48;5;255m")"# + "\n" + program, to: "tasks.py")
    for gate in gates { #expect(try await shell.run(gate).status == 1) }
  }

  @Test(.enabled(if: Checkout.canRun("git")))
  func theReviewFailsOnAThemeThatItsParentBroke() async throws {
    let workflow = try #require(samples.first { $0.code.contains("name: Theme review") }).code
    let step = String(try #require(workflow.firstMatch(of: /run: (tintproof .*)/)).1)
    try shell.write(Self.readable, to: "shared/base.json")
    try shell.write(#"{ "extends": "../shared/base.json" }"#, to: "themes/acme.json")
    try #require(await shell.run("git init -q; git add -A; git commit -m Add").status == 0)
    try shell.write(Self.unreadable, to: "shared/base.json")
    let script = "git commit -am Change; GITHUB_STEP_SUMMARY=summary.md; \(step)"
    #expect(try await shell.run(script).status == 1)
    #expect(
      try shell.read("summary.md").contains("inherits a change from themes/../shared/base.json"))
  }

  @Test(.enabled(if: Checkout.canRun("actionlint")))
  func everyWorkflowIsValid() async throws {
    for page in try Page.readMeAndManual() {
      for sample in page.samples where sample.language == "yaml" {
        try shell.write(sample.code, to: "workflow.yml")
        let (status, output) = try await shell.run("actionlint -no-color workflow.yml")
        #expect(status == 0, "\(page.place(of: sample)): \(output)")
      }
    }
  }
}
