import Testing
import Tintproof

struct RenderCommandTests {
  @Test func listsThePages() async throws {
    let pages = await (try Sandbox()).run("render --list").lines
    #expect(pages.first == "overview")
    #expect(pages.contains("components/button"))
  }

  @Test(arguments: ["80x24", "80X24", "80×24"])
  func drawsAtTheGivenSize(size: String) async throws {
    let lines = await (try Sandbox()).run("render button --size \(size) --format snapshot").lines
    #expect(lines.prefix { $0.hasPrefix("|") }.map(\.count) == Array(repeating: 82, count: 48))
  }

  static let depths: [(String, ColorDepth?, String)] = [
    ("", nil, "48;2;16;32;48"), ("", .indexed, "48;5;"), ("--depth 256", nil, "48;5;"),
    ("--depth truecolor", .basic, "48;2;16;32;48"),
  ]

  @Test(arguments: depths)
  func ansiHasTheRightDepth(option: String, terminal: ColorDepth?, code: String) async throws {
    // The theme is unreadable, and is drawn all the same.
    var sandbox = try Sandbox(["a.json": ##"{ "light": { "background": "#102030" } }"##])
    sandbox.terminal = terminal
    let line = "render overview --theme @/a.json --size 80x24 --format ansi \(option)"
    #expect(await sandbox.run(line).output.contains(code))
  }

  @Test func aThemesNameStaysTextInAPicture() async throws {
    let sandbox = try Sandbox(["a.json": #"{ "name": "<R&D>" }"#])
    _ = await sandbox.run(
      "render overview --theme @/a.json --appearance dark --format svg -o @/a.svg")
    #expect(try sandbox.folder.read("a.svg").contains("<title>overview in &lt;R&amp;D&gt;, dark<"))
  }

  @Test(arguments: [
    ("render components/buton", #""components/button""#), ("render nowhere", "render --list"),
    ("render", "render --list"), ("render overview --size 80", "80x24"),
    ("render overview --size 80x-1", "80x24"), ("render overview --size 0x24", "1000x500"),
    ("render overview --size 1001x24", "1000x500"),
    ("render overview --size 99999999999999999999x1", "1000x500"),
    ("render overview --locale a/b", "pt-BR"), ("forest", "needs a terminal"),
    ("forrest", #""forest""#),
  ])
  func explainsWhatItCannotDraw(line: String, advice: String) async throws {
    let outcome = await (try Sandbox()).run(line)
    #expect(outcome.errors.contains(advice))
    #expect(outcome.output == "")
    #expect(outcome.status == 2)
  }
}
