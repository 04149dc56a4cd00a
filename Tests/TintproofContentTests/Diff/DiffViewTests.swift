import Synchronization
import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct DiffViewTests {
  private static let port: Patch = Patch(
    old: "host = any\nport = 80\n", new: "host = any\ntls\nport = 443\n", path: "etc/app.toml")

  /// Two files of 100 lines, in each of which lines 10, 50 and 90 change.
  private static let long: Patch = Patch(
    files: ["a.txt", "b.txt"].flatMap { path in
      Patch(
        old: (1...100).map { "line \($0)\n" }.joined(),
        new: (1...100).map { "line \($0)\($0 % 40 == 10 ? " changed" : "")\n" }.joined(), path: path
      ).files
    })

  private func screen(
    _ view: some View, width: Int = 40, height: Int = 8, options: ViewOptions = ViewOptions()
  ) -> TestScreen {
    TestScreen(view, size: Size(width: width, height: height), options: options)
  }

  private func rows(_ screen: TestScreen) -> [String] {
    screen.text.split(separator: "\n").map(String.init)
  }

  /// The rows with single spaces, and without the scroll bar.
  private func words(_ screen: TestScreen) -> [String] {
    rows(screen).map { $0.split { " ▲▼┃╌".contains($0) }.joined(separator: " ") }
  }

  /// The runs of cells whose style passes `test`.
  private func runs(in screen: TestScreen, where test: (CellStyle) -> Bool) -> [String] {
    let frame = screen.frame
    return (0..<frame.size.height).flatMap { y in
      (0..<frame.size.width).map { Point(x: $0, y: y) }
        .split { frame.style(at: $0).map(test) != true }
        .map { String($0.compactMap(frame.character(at:))) }
    }
  }

  private func marks(old: String, new: String) -> [String] {
    let view = DiffView(Patch(old: old + "\n", new: new + "\n"))
    return runs(in: screen(view, width: 80)) {
      [.diffAddedStrong, .diffRemovedStrong].contains($0.pair?.background)
    }
  }

  @Test func unifiedHasAHeaderBothNumbersAndSigns() throws {
    let screen = screen(DiffView(Self.port))
    #expect(
      rows(screen) == [
        " etc/app.toml                     +2 −1",
        "  1  1   host = any",
        "  2    − port = 80",
        "     2 + tls",
        "     3 + port = 443",
      ])
    #expect(try screen.control("etc/app.toml").value == "+2 −1")
    try screen.assertReadable()
  }

  @Test func sideBySidePutsPartnersLevelAndFallsBackWhenNarrow() {
    let screen = screen(DiffView(Self.port).sideBySide(), width: 80)
    #expect(
      words(screen).dropFirst() == [
        "1 host = any 1 host = any", "2 + tls", "2 − port = 80 3 + port = 443",
      ])
    screen.resize(to: Size(width: 79, height: 8))
    #expect(words(screen)[2] == "2 − port = 80")
  }

  @Test(arguments: [
    ("push(to: region)", "push(to: region, canary: 5)", [", canary: 5"]),
    ("let limit = 30 // seconds", "let limit = 120 // seconds", ["30", "120"]),
    ("the value is one two here", "the value is three four here", ["one two", "three four"]),
    ("return cache.value(for: key)", "throw Failure.missing(name)", []),
    ("名前は東京です", "名前は大阪です", ["東京", "大阪"]),
    ("first = 1\nsecond = 2", "// Setup\nfirst = 7\nsecond = 8", ["1", "2", "7", "8"]),
    ("send(order, key: UUID())", "send(order, key: order.id)", ["UUID()", "order.id"]),
    ("  let reply = try await send()", "    try await send()", ["let reply = "]),
    ("  send(order)", "    send(order)", ["  ", "    "]),
    ("x = 1\ny = 2\r", "x = 1\ny = 2", ["^M"]),
  ])
  func marksWholeWordsOfSimilarLines(old: String, new: String, expected: [String]) {
    #expect(marks(old: old, new: new) == expected)
  }

  @Test func monoAndASCIIKeepTheSignsAndUnderlineTheWords() {
    var options = ViewOptions()
    options.depth = .mono
    let screen = screen(DiffView(Self.port).environment(\.glyphSet, .ascii), options: options)
    #expect(rows(screen)[0] == " etc/app.toml ------------------- +2 -1")
    #expect(rows(screen)[2] == "  2    - port = 80")
    #expect(runs(in: screen) { $0.attributes.contains(.underline) } == ["80", "443"])
  }

  @Test func aRemovedCommentDoesNotColourTheNewSide() {
    let patch = Patch(old: "/* off\nrun()\n*/\n", new: "run()\n", path: "main.c")
    let comments = runs(in: screen(DiffView(patch))) { $0.pair?.foreground == .syntaxComment }
    #expect(comments == ["/* off", "*/"])
  }

  /// The text in `role` of a hunk that adds `lines` at line `start`.
  private func text(in role: ColorRole, of lines: [String], path: String, start: Int = 20) throws
    -> [String]
  {
    let header = "--- a/\(path)\n+++ b/\(path)\n@@ -\(start),0 +\(start),\(lines.count) @@\n"
    let patch = try Patch(header + lines.map { "+\($0)\n" }.joined())
    return runs(in: screen(DiffView(patch), height: 12)) { $0.pair?.foreground == role }
  }

  @Test(
    arguments: [
      (["if it's set", "*/", "return 1;"], ["if it's set", "*/"]),
      (["* for each", "* while"], ["* for each", "* while"]),
      (["int a; /* one", "two */", "int b;"], ["/* one", "two */"]),
      (["int a;", "// was */"], ["// was */"]),
      (["a = b", "* c;"], []),
    ] as [([String], [String])])
  func aHunkCanStartInsideAComment(lines: [String], comments: [String]) throws {
    #expect(try text(in: .syntaxComment, of: lines, path: "a.c") == comments)
  }

  @Test(
    arguments: [
      ("a.py", ["if unset.", "\"\"\"", "return x"], ["if unset.", "\"\"\""]),
      ("a.py", ["or not.\"\"\"", "return x"], ["or not.\"\"\""]),
      ("a.py", ["def f():", "\"\"\"", "if so"], ["\"\"\"", "if so"]),
      ("a.py", ["pass", "\"\"\"Adds", "if so"], ["\"\"\"Adds", "if so"]),
      ("a.py", ["pass", "\"\"\"Adds.\"\"\"", "pass"], ["\"\"\"Adds.\"\"\""]),
      ("a.swift", ["for you", "\"\"\")", "return x"], ["for you", "\"\"\""]),
      ("a.swift", ["run()", "let a = \"\"\"", "for you"], ["\"\"\"", "for you"]),
      ("a.js", ["for you`;", "return x"], ["for you`"]),
      ("a.js", ["run()", "return sql`", "for you"], ["`", "for you"]),
    ] as [(String, [String], [String])])
  func aHunkCanStartInsideAString(path: String, lines: [String], strings: [String]) throws {
    #expect(try text(in: .syntaxString, of: lines, path: path) == strings)
  }

  @Test(arguments: ["\n", "\r\n"])
  func twoWholeTextsNeedNoGuess(ending: String) {
    func comments(old: [String], new: [String]) -> [String] {
      let texts = [old, new].map { $0.map { $0 + ending }.joined() }
      let patch = Patch(old: texts[0], new: texts[1], path: "a.c", context: 0)
      return runs(in: screen(DiffView(patch), height: 12)) {
        $0.pair?.foreground == .syntaxComment
      }
    }
    // The first hunk is inside a comment and does not show it. The second only looks like one.
    #expect(
      comments(
        old: ["/*", "one", "*/", "x = y", "* a", "* b;"],
        new: ["/*", "two", "*/", "x = y", "* c", "* d;"]) == ["one", "two"])
    // Only the new text has opened a comment.
    #expect(comments(old: ["x", "one"], new: ["/*", "x", "two"]) == ["/*", "two"])
  }

  @Test func theStartOfAFileIsCode() throws {
    #expect(try text(in: .syntaxComment, of: ["int a;", "*/"], path: "a.c", start: 1).isEmpty)
  }

  @Test func headersSayWhatHappenedAndMessagesAreShown() throws {
    let patch = try Patch(
      """
      commit 4f2a
      diff --git a/old b/new
      old mode 100644
      new mode 100755
      rename from old
      rename to new
      diff --git a/logo b/logo
      deleted file mode 100644
      Binary files a/logo and /dev/null differ
      """)
    #expect(
      words(screen(DiffView(patch), width: 60)) == [
        "commit 4f2a", "new renamed from old · 100644 → 100755", "logo deleted", "Binary file",
      ])
    #expect(!screen(DiffView(patch.files[0])).text.contains("commit"))
    #expect(screen(DiffView(Patch(files: []))).text.contains("No changes"))
  }

  @Test func longLinesWrapWithTheirSign() {
    let patch = Patch(old: "", new: "alpha beta gamma delta epsilon zeta eta", path: "a")
    #expect(
      words(screen(DiffView(patch))).dropFirst() == [
        "1 + alpha beta gamma delta", "+ epsilon zeta eta", "No newline at end of file",
      ])
  }

  @Test(arguments: [false, true])
  func scrollingSidewaysReachesTheEndAndKeepsTheGutter(isSideBySide: Bool) {
    let filler = String(repeating: ".", count: 100)
    let patch = Patch(old: filler + "old\n", new: filler + "new\n", path: "a")
    let screen = screen(DiffView(patch).sideBySide(isSideBySide).wrapsLines(false), width: 80)
    #expect(!screen.text.contains("new"))
    for _ in 0..<40 { screen.press(.right) }
    #expect(screen.text.contains("old") && screen.text.contains("new"))
    #expect(words(screen)[0] == "a +1 −1" && words(screen)[1].hasPrefix("1 − ..."))
  }

  @Test func keysJumpBetweenHunksAndFilesUnderTheFilesHeader() {
    let screen = screen(DiffView(Self.long), height: 6)
    func top(after key: Key) -> [String] {
      screen.press(key)
      return Array(words(screen).filter { !$0.isEmpty }.prefix(2))
    }
    #expect(top(after: "n") == ["a.txt +3 −3", "47 47 line 47"])
    #expect(top(after: "n") == ["a.txt +3 −3", "87 87 line 87"])
    #expect(top(after: "N") == ["a.txt +3 −3", "47 47 line 47"])
    #expect(top(after: "]") == ["b.txt +3 −3", "7 7 line 7"])
    #expect(top(after: "[") == ["a.txt +3 −3", "7 7 line 7"])
    #expect(screen.focused?.label == "Changes")
  }

  @Test func keysAreLeftAloneUnlessTheViewScrollsAndHasTheFocus() {
    let view = VStack {
      Button("Commit") {}
      DiffView(Self.port)
      DiffView(Self.long).frame(height: 5)
    }
    let screen = screen(view, height: 14)
    #expect(!screen.send(.key("n")))
    screen.press(.tab)
    #expect(screen.send(.key("n")))
  }

  @Test func aResizeKeepsThePlace() {
    let screen = screen(DiffView(Self.long).sideBySide(), height: 6)
    screen.press("]", "n")
    screen.resize(to: Size(width: 100, height: 6))
    #expect(words(screen)[0] == "b.txt +3 −3" && words(screen)[2] == "47 line 47 47 line 47")
  }

  @Test func anotherFileStartsAtItsTop() {
    struct Picker: View {
      let patch: Patch
      @State private var index: Int = 0
      var body: some View { DiffView(patch.files[index]).onKey("x") { index = 1 } }
    }
    let screen = screen(Picker(patch: Self.long), height: 6)
    screen.press(.end, "x")
    #expect(words(screen).prefix(2) == ["b.txt +3 −3", "7 7 line 7"])
  }

  @Test func onlyTheLinesNearTheWindowAreHighlighted() {
    final class Counter: Highlighter {
      let calls: Atomic<Int> = Atomic(0)
      var initialState: Int { 0 }
      func spans(in line: Substring, state: inout Int) -> [SyntaxSpan] {
        calls.add(1, ordering: .relaxed)
        return []
      }
    }
    let counter = Counter()
    let patch = Patch(old: "", new: String(repeating: "x\n", count: 10_000), path: "a.conf")
    let screen = screen(DiffView(patch).highlighters { $0 == "conf" ? counter : nil })
    screen.press(.down, .pageDown, .up)
    #expect(screen.text.contains("+ x"))
    let calls = counter.calls.load(ordering: .relaxed)
    #expect((1...64).contains(calls))
  }

  @Test func anyTextSurvivesAnySize() throws {
    let patch = try Patch(
      "\u{7}note\n--- a/\u{1b}]0;x\n+++ b/界\u{7}\n@@ -1 +1 @@ \u{1b}[2J\n-\t界\u{202e}\n+\u{1b}c界\n")
    for width in [0, 1, 2, 5, 12, 33, 80] {
      for view in [DiffView(patch), DiffView(patch).sideBySide().wrapsLines(false)] {
        let screen = screen(view, width: width, height: width % 9)
        screen.press("n", .right, .end, "N")
        #expect(
          !screen.text.unicodeScalars.contains { ["\u{1b}", "\u{7}", "\u{202e}"].contains($0) })
      }
    }
  }

  /// A view keeps a highlighter for as long as it keeps its layout.
  private final class Witness: Highlighter {
    static let alive: Mutex<Int> = Mutex(0)
    let initialState: Int = 0

    init() { Self.alive.withLock { $0 += 1 } }
    deinit { Self.alive.withLock { $0 -= 1 } }

    func spans(in line: Substring, state: inout Int) -> [SyntaxSpan] { [] }
  }

  @Test func lazyRowsLetGoOfTheirLayouts() {
    let view = ScrollView { LazyVStack { ForEach(0..<100) { _ in DiffView(Self.port) } } }
    let screen = screen(view.highlighters { _ in Witness() })
    for _ in 0..<30 { screen.press(.pageDown) }
    #expect((1..<12).contains(Witness.alive.withLock { $0 }))
    #expect(screen.text.contains("port"))
  }

  @Test func aLazyRowComesBackWhereItWasScrolledTo() {
    let view = ScrollView {
      LazyVStack {
        ForEach(0..<60) { row in
          if row == 0 { DiffView(Self.long).frame(height: 6) } else { Button("\(row)") {} }
        }
      }
    }
    let screen = screen(view)
    screen.press("n", "n", .tab)
    let before = rows(screen).prefix(6)
    #expect(!before.joined().contains("line 10 "))
    screen.press(.end)
    screen.press(.home)
    #expect(
      rows(screen).prefix(6).map { $0.filter(\.isNumber) } == before.map { $0.filter(\.isNumber) })
  }
}
