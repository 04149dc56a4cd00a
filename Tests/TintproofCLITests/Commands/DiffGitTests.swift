import Foundation
import TestSupport
import Testing
import TintproofSystem

@MainActor
@Suite(.enabled(if: Checkout.canRun("git")))
struct DiffGitTests {
  /// On white, `#767676` is 4.54:1. On `#eeeeee` it is 3.91:1.
  private static func base(_ background: String) -> String {
    """
    { "appearances": ["light"], "light": { "background": "\(background)", "surface": "white",
      "surfaceRaised": "white", "textMuted": "#444444" } }
    """
  }

  private static func child(of parent: String) -> String {
    ##"{ "extends": "\##(parent)", "light": { "textMuted": "#767676" } }"##
  }

  private var sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox(["repo/themes/base.json": Self.base("white")])
    sandbox.environment = ["PATH": ProcessEnvironment.current["PATH"] ?? "", "HOME": "@"]
    try write(Self.child(of: "base"), to: "themes/child.json")
    try shell("git init -q -b main; git config user.name A; git config user.email a@example.com")
  }

  private func write(_ text: String, to path: String) throws {
    try sandbox.folder.write("repo/" + path, text)
  }

  @discardableResult
  private func shell(_ script: String) throws -> String {
    let variables = sandbox.environment.merging(["HOME": sandbox.folder.path]) { $1 }
    let outcome = try Subprocess(
      ["sh", "-ec", "cd ~/repo; " + script], environment: ProcessEnvironment(variables),
      timeLimit: .seconds(120)
    ).runAndWait()
    try #require(outcome.succeeded, "\(String(decoding: outcome.errors, as: UTF8.self))")
    return String(decoding: outcome.output, as: UTF8.self)
  }

  private func commit() throws {
    try shell("git add -A; git commit -qm Themes")
  }

  private func review(_ rest: String = "", of path: String = "themes") async -> Sandbox.Outcome {
    await sandbox.run("diff --git main @/repo/\(path) \(rest)")
  }

  /// The status of each theme, by the name of its file.
  private func statuses() async throws -> [String: String] {
    let outcome = await review("--format json")
    var statuses: [String: String] = [:]
    while let path = try outcome.json("themes.\(statuses.count).path") {
      statuses[Path.name(of: path)] = try outcome.json("themes.\(statuses.count).status") ?? ""
    }
    return statuses
  }

  @Test func aParentThatBreaksAnUnchangedChildFails() async throws {
    try commit()
    #expect(await review().lines == ["✓ 2 themes against main: 2 unchanged"])
    try write(Self.base("#eeeeee"), to: "themes/base.json")
    let fingerprint = "find . -type f -exec cksum {} + | sort"
    let before = try shell(fingerprint)
    for format in ["text", "markdown"] {
      let outcome = await review("--format \(format)")
      #expect(outcome.status == 1 && outcome.output.contains("light textMuted on background"))
      #expect(outcome.output.contains("inherits a change from @/repo/themes/base.json"))
    }
    let outcome = await review("--format json", of: "themes/child.json")
    #expect(try outcome.json("breaks") == "true" && outcome.json("themes.0.status") == "inherited")
    #expect(try shell(fingerprint) == before)
  }

  @Test(arguments: [
    "../shared/base.theme", "@/repo/shared/base.theme", "../link/base.theme", "alias",
  ])
  func aParentAnywhereInTheRepositoryIsReadAtTheCommit(parent: String) async throws {
    try write(Self.base("white"), to: "shared/base.theme")
    try write(
      Self.child(of: parent.replacing("@", with: sandbox.folder.path)), to: "themes/child.json")
    try shell("ln -s shared link; ln -s ../link/base.theme themes/alias.json")
    try commit()
    try write(Self.base("#eeeeee"), to: "shared/base.theme")
    let outcome = await review(of: "themes/child.json")
    #expect(outcome.status == 1 && outcome.output.contains("4.54:1 → 3.91:1"))
  }

  @Test func aLinkIsFollowedAsItWas() async throws {
    try write(Self.base("#eeeeee"), to: "grey.json")
    try shell("mv themes/base.json white.json; ln -s ../white.json themes/base.json")
    try commit()
    try shell("ln -sf ../grey.json themes/base.json")
    #expect(await review().output.contains("4.54:1 → 3.91:1"))
  }

  @Test func addedDeletedAndRenamedThemesAreToldApart() async throws {
    try write(#"{ "id": "kept", "spacing": { "lg": 5 } }"#, to: "themes/first.json")
    try write(#"{ "spacing": { "lg": 6 } }"#, to: "themes/gone.json")
    try commit()
    try shell("cd themes; rm first.json gone.json; mkdir sub; mv child.json 'a \"b\"\t\né.json'")
    try write(#"{ "id": "kept", "spacing": { "lg": 7 } }"#, to: "themes/sub/second.json")
    try write(Sandbox.readable, to: "themes/-new.json")
    #expect(
      try await statuses() == [
        "base.json": "unchanged", "gone.json": "deleted", "second.json": "renamed",
        "a \"b\"\t\né.json": "renamed", "-new.json": "added",
      ])
    #expect(await review().status == 0)
    #expect(await review("--strict").status == 1)
    try write(Sandbox.unreadable, to: "themes/-new.json")
    #expect(await review().status == 1)
  }

  @Test(arguments: [
    ("echo '{' >themes/child.json", "error: "),
    ("rm themes/base.json", "there is no theme \"base\""),
    ("ln -s absent themes/new.json", "cannot read"),
    ("ln -s loop.json themes/loop.json; git add -A; git commit -qm Loop", "cannot read"),
    ("mkfifo themes/new.json", "cannot read"),
    (#"echo '{ "ligth": {} }' >themes/new.json"#, "unknown key"),
    (
      #"f=$(printf 'themes/\351.json'); echo {} >$f; git add -A; git commit -qm A; echo 1 >$f"#,
      "is an object"
    ),
    (#"echo '{ "a": "gone" }' >themes/tenants.json"#, "for the tenant"),
    (
      "mv themes/base.json ~; ln -s ~/base.json themes; git commit -qam A", "outside the repository"
    ),
  ])
  func whatCannotBeReadFails(script: String, message: String) async throws {
    try commit()
    try shell(script)
    for format in ["text", "markdown"] {
      let outcome = await review("--format \(format)")
      #expect(outcome.status == 1 && outcome.output.contains(message))
    }
    #expect(try await review("--format json").json("breaks") == "true")
  }

  @Test(arguments: ["echo '{'", "yes ' ' | head -c 1100000"])
  func aRepairIsAWarningIfTheThemePassesNow(damage: String) async throws {
    try shell("\(damage) >themes/a.json")
    try commit()
    try write(Sandbox.readable, to: "themes/a.json")
    let outcome = await review(of: "themes/a.json")
    #expect(outcome.status == 0 && outcome.output.contains("does not load at main"))
    #expect(try await statuses()["a.json"] == "repaired")
    #expect(await review("--strict").status == 1)
    try write(Sandbox.unreadable, to: "themes/a.json")
    #expect(await review().status == 1)
  }

  @Test(arguments: [
    ("a.json5", Sandbox.unreadable, "does not end in .json"),
    ("kitty.conf", "background #000000\nforeground #111111\n", "it is in the format kitty"),
    ("a.json", #"{ "id": "base", "spacing": { "lg": 5 } }"#, "is also that of"),
  ])
  func aFileThatNoAppWouldLoadIsAWarning(name: String, text: String, words: String) async throws {
    try write("# Themes", to: "themes/README.md")
    try commit()
    #expect(await review("--strict").status == 0)
    try write(text, to: "themes/" + name)
    let outcome = await review()
    #expect(outcome.status == 0 && outcome.output.contains(words))
    #expect(await review("--strict").status == 1)
  }

  @Test func aLoweredLevelFailsIfPairsUseIt() async throws {
    try write(#"{ "extends": "high-contrast" }"#, to: "themes/a.json")
    try commit()
    try write(
      ##"{ "extends": "high-contrast", "level": "AA", "light": { "textMuted": "#666666" } }"##,
      to: "themes/a.json")
    let outcome = await review()
    #expect(
      outcome.status == 1 && outcome.output.contains("error: level was lowered from AAA to AA"))
  }

  @Test func otherJSONIsSkippedWithAWarningUnlessItIsNamed() async throws {
    try write(#"{ "name": "app", "dependencies": {} }"#, to: "themes/package.json")
    try write("{", to: "themes/ignored/a.json")
    try write("ignored", to: ".gitignore")
    try commit()
    let outcome = await review()
    #expect(outcome.status == 0 && outcome.output.contains("package.json is not a theme"))
    #expect(await review(of: "themes/package.json").status == 1)
    try write(#"{ "name": "app", "dependencies": {} }"#, to: "web/package.json")
    #expect(await review(of: "web").status == 2)
  }

  @Test func aTenantThatGetsAnotherThemeIsAWarning() async throws {
    try write(#"{ "a": "base", "b": "base", "c": "base" }"#, to: "themes/tenants.json")
    try commit()
    try write(#"{ "a": "child", "c": "base", "d": "base" }"#, to: "themes/tenants.json")
    #expect(
      await review().lines.filter { $0.hasPrefix("warning") } == [
        #"warning: the tenant "a" had the theme "base", and now has "child""#,
        #"warning: the tenant "b" had the theme "base", and now has none"#,
      ])
  }

  @Test func aLongReviewKeepsEveryFailure() async throws {
    for number in 0..<39 { try write(Self.child(of: "base"), to: "themes/\(number).json") }
    try commit()
    try write(Self.base("#eeeeee"), to: "themes/base.json")
    let lines = await review("--format markdown").lines
    #expect(lines.count { $0 == "### Pairs that now fail" } == 40)
    #expect(lines.count { $0 == "### Changed" } == 30)
  }

  @Test(arguments: [
    ("--git absent @/repo/themes", "there is no commit \"absent\""),
    ("--git=--output=x @/repo/themes", "is not a commit"),
    ("--git ^main @/repo/themes", "there is no commit"),
    ("--git main @/repo/themse", "does not exist, now or at main"),
    ("--git main @/repo/empty", "there is no theme in"),
    ("--git main @/repo/themes @/other.json", "is outside the repository"),
    ("--git main @/other.json", "is not in a git repository"),
    ("--git HEAD^ @/shallow/themes", "git fetch --depth 1"),
  ])
  func aWrongCallIsRefused(arguments: String, message: String) async throws {
    try commit()
    try shell(
      """
      mkdir empty; echo {} >../other.json; git commit -qm Next --allow-empty
      git clone -q --depth 1 "file://$PWD" ../shallow
      """)
    let outcome = await sandbox.run("diff \(arguments)")
    #expect(outcome.status == 2 && outcome.errors.contains(message))
  }

  @Test mutating func moreThemesNeedNoMoreProcesses() async throws {
    let git = try #require(Checkout.path(ofProgram: "git"))
    try sandbox.folder.write("bin/git", "#!/bin/sh\necho >>~/calls\nexec \(git) \"$@\"\n")
    try commit()
    try shell("chmod +x ~/bin/git")
    sandbox.environment["PATH"] = sandbox.folder.path + "/bin:/usr/bin:/bin"
    func calls() async throws -> Int {
      try shell(": >~/calls")
      #expect(await review().status == 0)
      return try sandbox.folder.read("calls").count
    }
    let few = try await calls()
    for number in 0..<20 {
      try write(
        #"{ "extends": "../base.json", "name": "\#(number)" }"#, to: "themes/\(number)/a.json")
    }
    try commit()
    #expect(try await calls() == few && few > 0)
  }

  @Test func thePageShowsWhatBrokeAndKeepsTextAsText() async throws {
    try shell("mv themes/child.json 'themes/<script>.json'")
    try commit()
    try write(Self.base("#eeeeee"), to: "themes/base.json")
    let outcome = await review("--format html", of: "themes/<script>.json")
    let page = outcome.output
    #expect(outcome.status == 1 && page.contains("✗ Failed") && page.utf8.count < 1 << 20)
    #expect(page.contains("&lt;script&gt;.json") && !page.contains("<script"))
    #expect(page.contains("light textMuted on background") && page.contains("now fail outlined"))
    #expect(page.ranges(of: "<svg").count == 24 && page.contains("more pages changed"))
  }
}
