import Foundation
import TestSupport
import Testing
import Tintproof
import TintproofFormats

struct ExportFormatTests {
  @Test(arguments: ExportFormat.all)
  func aNameAddsNoLineAndNoControlCharacter(format: ExportFormat) {
    var plain = Theme.awkward
    plain.name = "Plain"
    let text = Theme.awkward.exported(as: format)
    let lines = text.components(separatedBy: .newlines)
    let plainLines = plain.exported(as: format).components(separatedBy: .newlines)
    #expect(lines.count == plainLines.count && zip(lines, plainLines).count(where: !=) <= 1)
    let controls = text.unicodeScalars.filter { $0.properties.generalCategory == .control }
    #expect(controls.allSatisfy { $0 == "\n" || $0 == "\t" })
  }

  @Test(arguments: [
    (ExportFormat.alacritty, "# Save it as ~/.config/alacritty/acme-night.toml,"),
    (.base16, "# Give it to a base16 builder"),
    (.css, "/* Load it with a <link>"), (.swift, "// Add it to your app"),
    (.ghostty, "# Save it as ~/.config/ghostty/themes/acme-night,"),
    (.kitty, "# Save it as ~/.config/kitty/themes/acme-night.conf,"),
    (.iterm2, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- Import it under Color Presets"),
    (.xresources, "! Load it with \"xrdb -merge\"."),
  ])
  func opensWithWhereItGoesWhateverTheId(format: ExportFormat, opening: String) {
    var theme = Theme.awkward
    let text = theme.exported(as: format)
    #expect(text.hasPrefix(opening))
    theme.id = Theme.awkwardName
    let lines = theme.exported(as: format).components(separatedBy: .newlines)
    #expect(lines.count == text.components(separatedBy: .newlines).count)
    #expect(!lines.contains { $0.contains("\u{1b}") } && !lines[0].hasSuffix("\\"))
  }

  @Test(arguments: [
    (ExportFormat.tmux, #"add "source-file ~/.config/tmux/forest.conf" to tmux.conf"#),
    (.delta, #""git config --global core.pager delta""#), (.vim, #""colorscheme forest""#),
    (.neovim, "vim.cmd.colorscheme('forest')"), (.helix, "theme = 'forest'"),
    (.foot, "include=~/.config/foot/themes/forest.ini"),
  ])
  func opensWithItsModeAndTheLineThatTurnsItOn(format: ExportFormat, line: String) {
    let lines = Theme.forest.exported(as: format, appearance: .light).split(separator: "\n")
    #expect(lines[0].hasSuffix("Forest (light) for \(format), from Tintproof."))
    #expect(lines[1].contains(line))
  }

  @Test func xresourcesOutrankTheDefaultsOfXterm() {
    let lines = Theme.forest.exported(as: .xresources).split(separator: "\n")
    let general = lines.filter { $0.hasPrefix("*.") }.map { $0.dropFirst(2) }
    #expect(general.count == 21)
    #expect(lines.filter { $0.hasPrefix("*VT100.") }.map { $0.dropFirst(7) } == general)
  }

  @Test(arguments: Appearance.allCases)
  func base16ForegroundsGetStrongerInTurn(mode: Appearance) throws {
    for theme in Theme.builtIn + Theme.brands(seed: 7, count: 10) {
      let lines = theme.exported(as: .base16, appearance: mode).split(separator: "\n").suffix(16)
      let slots = try lines.map { try Color(css: String($0.suffix(8).dropLast())) }
      let ratios = slots[5...7].map(slots[0].contrast)
      #expect(ratios[0] >= theme.level.textRatio && ratios == ratios.sorted(), "\(theme.id)")
      #expect(Set(ratios).count == 3 || [.black, .white].contains(slots[5]), "\(theme.id)")
    }
  }

  @Test(arguments: [(ExportFormat.css, 1), (.xresources, 0)])
  func aNameOpensAndClosesNothing(format: ExportFormat, comments: Int) {
    let line = Theme.awkward.exported(as: format).split(separator: "\n")[1]
    #expect(line.utf8.count { $0 == UInt8(ascii: "/") } == comments * 2 && !line.hasSuffix("\\"))
  }

  @Test(arguments: ExportFormat.all)
  func writesTheRequestedModesThatTheThemeHas(format: ExportFormat) {
    var theme = Theme.standard
    theme.light[.background] = "#fdfcfb"
    theme.dark[.background] = "#010203"
    func modes(_ wanted: Appearance?) -> [Bool] {
      let text = theme.exported(as: format, appearance: wanted)
      guard format == .iterm2 else { return ["fdfcfb", "010203"].map { text.contains($0) } }
      let entry = text.components(separatedBy: "</dict>").filter { $0.contains("Background") }
      return ["0.988235294", "0.007843137"].map { entry.joined().contains($0) }
    }
    #expect(modes(nil) == [format.holdsBothSides, true])
    #expect(modes(.light) == [true, false])
    theme.appearances = [.light]
    #expect(modes(nil) == [true, false] && modes(.dark) == [true, false])
  }

  @Test(arguments: [
    "  --color-on-primary: \(Theme.awkward.light[.onPrimary]);", "  --color-staging: #7048e8;",
    "    --color-staging: #b197fc;", "  --spacing-md: 3ch;", "  --motion-slow: 500ms;",
    "  --color-diff-added-strong: \(Theme.awkward.light[.diffAddedStrong]);",
    "  --color-staging-tint: \(Theme.awkward.light[Tone("staging").tint]);",
  ])
  func aStylesheetHolds(line: Substring) {
    #expect(Theme.awkward.exported(as: .css).split(separator: "\n").contains(line))
  }

  @Test func swiftSetsEachRoleOnce() {
    let targets = Theme.awkward.exported(as: .swift).split(separator: "\n")
      .filter { $0.contains("theme.dark[") }.map { $0.prefix { $0 != "=" } }
    #expect(Set(targets).count == Theme.awkward.dark.roles.count)
    #expect(targets.contains(#"    theme.dark[Tone("staging").tint] "#))
  }

  @Test(.enabled(if: Checkout.canRun("swiftc"), "needs swiftc"))
  func swiftCompilesWhateverTheId() throws {
    let ids = ["acme-night", "default", "standard", "2026", "配色", "Self service"]
    let sources = ids.map { id in
      var theme = Theme.awkward
      theme.id = id
      theme.marks[.cursor] = "\""
      theme.metrics.indent = 4
      theme.components.bannerStyle = .tinted
      return theme.exported(as: .swift, appearance: id == ids[0] ? nil : .light)
    }
    #expect(sources[0].contains(#"theme.marks[.cursor] = "\"""#))
    let uses = """
      let themes: [Theme] = [
        .acmeNight, .exportedDefault, .exportedStandard, .exported2026, .exported, .selfService,
      ]
      """
    #expect(try SwiftCompiler.errors(in: sources.joined() + uses) == "")
  }
}
