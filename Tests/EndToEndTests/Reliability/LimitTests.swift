import TestSupport
import Testing

/// Input that is endless, too large or not a file, given to the real program.
struct LimitTests {
  let shell: Shell

  init() throws {
    shell = try Shell()
  }

  private func expectRefusal(_ script: String, saying words: String) async throws {
    let (ending, output) = try await shell.run(script)
    #expect(ending == .exit(1) || ending == .exit(2), "\(output)")
    #expect(output.contains(words))
  }

  @Test(arguments: ["validate", "import", "audit"])
  func endlessInputIsRefused(command: String) async throws {
    try await expectRefusal("tintproof \(command) /dev/zero", saying: "larger than the limit of")
    try await expectRefusal("tintproof \(command) - </dev/zero", saying: "larger than the limit of")
  }

  @Test(arguments: [("validate", 1), ("import", 32), ("audit", 32)])
  func aFileOneByteTooLargeIsRefused(command: String, mebibytes: Int) async throws {
    try await expectRefusal(
      "dd if=/dev/zero of=big bs=1 count=1 seek=\(mebibytes << 20); tintproof \(command) big",
      saying: "limit of \(mebibytes) MiB")
  }

  @Test(arguments: ["validate", "import", "audit"])
  func aLoopOfLinksIsNamed(command: String) async throws {
    try await expectRefusal(
      "ln -s a b; ln -s b a; tintproof \(command) a", saying: "symbolic links")
  }

  @Test(arguments: ["validate", "import"])
  func deepNestingIsRefused(command: String) async throws {
    let (opening, closing) = (repeatElement(#"{"a":"#, count: 65), repeatElement("}", count: 65))
    try shell.home.write("a.json", opening.joined() + #"{"$value":"red"}"# + closing.joined())
    try await expectRefusal("tintproof \(command) a.json", saying: "limit of 64 levels")
  }

  @Test func aLongChainOfParentsIsRefused() async throws {
    for link in 0..<18 {
      try shell.home.write("\(link).json", #"{"extends": "./\#(link + 1).json"}"#)
    }
    try await expectRefusal("tintproof validate 0.json", saying: "limit of 16 themes")
  }

  /// The most memory that a call uses, in MiB. Its output must have `words`.
  private func peakMemory(of call: String, saying words: String) async throws -> Double {
    let measure = """
      import resource, subprocess, sys
      subprocess.run(sys.argv[1:])
      peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
      print(peak / (2**20 if sys.platform == "darwin" else 2**10))
      """
    let output = try await shell.run("python3 -c '\(measure)' tintproof \(call)").output
    #expect(output.contains(words), "\(output)")
    return try #require(output.split(whereSeparator: \.isWhitespace).last.flatMap { Double($0) })
  }

  /// A debug build is slow on the largest input, so this test and the next scale up a smaller one.
  @Test(.enabled(if: Checkout.canRun("python3"), "needs python3"))
  func aChainOfLargePalettesFitsInMemory() async throws {
    for link in 0..<16 {
      let entries = (0..<2_000).map { ##""\##(link)x\##($0)":"#123","## }.joined()
      let parent = link == 0 ? "standard" : "./\(link - 1).json"
      try shell.home.write(
        "\(link).json",
        #"{"extends":"\#(parent)","palette":{\#(entries)},"light":{"primary":"{0x7}"}}"#)
    }
    let one = try await peakMemory(of: "get light.primary --theme 0.json", saying: "#112233")
    let all = try await peakMemory(of: "get light.primary --theme 15.json", saying: "#112233")
    // A file of 1 MiB holds about 55,000 entries.
    #expect(one + (all - one) * 55_000 / 2_000 < 400)
  }

  @Test(.enabled(if: Checkout.canRun("python3"), "needs python3"))
  func asManyJSONValuesAsTheLimitFitInMemory() async throws {
    var peaks: [Double] = []
    for count in [0, 100_000] {
      let values = String(repeating: "[],", count: count)
      try shell.home.write("scheme", #"{"ignored": [\#(values)], "primary": {"$value": "red"}}"#)
      peaks.append(try await peakMemory(of: "import scheme", saying: "#ff0000"))
    }
    // The limit is 20 times these values and brackets. A growing array reserves twice its size.
    #expect(peaks[0] + (peaks[1] - peaks[0]) * 20 * 2 < 400)
  }

  @Test(arguments: [
    ("import = [", "1,", 500_001, "limit of 500000"),
    ("*background: red\n", "#if\n", 250_001, "limit of 250000"),
  ])
  func aFileOfManySmallValuesIsRefused(start: String, item: String, count: Int, words: String)
    async throws
  {
    try shell.home.write("scheme", start + String(repeating: item, count: count))
    try await expectRefusal("tintproof import scheme", saying: words)
  }

  @Test(arguments: ["render button --size 1001x500", "audit - --size 1000x501"])
  func tooManyCellsAreRefused(call: String) async throws {
    try await expectRefusal("tintproof \(call)", saying: "1000x500")
  }

  @Test func aMacroThatDoublesIsRefused() async throws {
    let macros = (1...40).map { "#define c\($0) c\($0 - 1) c\($0 - 1)\n" }.joined()
    try shell.home.write(
      "a.Xresources", "#define c0 #ff0000\n\(macros)*background: c40\n*foreground: c40\n")
    try await expectRefusal("tintproof import a.Xresources", saying: "limit of 64 words")
  }

  @Test func aGroupThatDoublesIsRefused() async throws {
    let groups = (1...40).map { step in
      let half = #"{"$extends": "{g\#(step - 1)}"}"#
      return #""g\#(step)": {"a": \#(half), "b": \#(half)},"#
    }
    try shell.home.write(
      "a.json", "{" + groups.joined() + #""g0": {"primary": {"$type": "color", "$value": "red"}}}"#)
    try await expectRefusal("tintproof import a.json", saying: "than the limit of")
  }

  @Test func aPipeInAThemesFolderHangsNothing() async throws {
    try shell.home.write("themes/acme.json", ##"{"id": "acme", "light": {"primary": "#123456"}}"##)
    let (ending, output) = try await shell.run(
      """
      mkfifo themes/a.json themes/tenants.json
      tintproof get light.primary --theme acme --themes themes
      """)
    #expect(ending == .exit(0) && output.contains("#123456"))
    try await expectRefusal("tintproof validate themes", saying: "a.json: it is a pipe")
    try await expectRefusal("tintproof import themes", saying: "it is a pipe")
  }

  @Test(arguments: [
    ("validate <(tintproof resolve forest)", "✓ forest"),
    (#"import <(printf 'background #fefdfc\nforeground #000000\n')"#, "#fefdfc"),
    (#"audit <(printf '\e[38;2;0;0;0;48;2;255;255;255mwords')"#, "1 of 1 pairs pass"),
  ])
  func aCommandServesAsAFile(call: String, words: String) async throws {
    let (ending, output) = try await shell.run("tintproof \(call)")
    #expect(ending == .exit(0) && output.contains(words), "\(output)")
  }
}
