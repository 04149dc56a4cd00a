import Foundation
import TestSupport
import Testing
import Tintproof
import TintproofFormats

struct CSSReaderTests {
  static let sheet = """
    @layer base {
      :root {
        --blue-600: #0b5cad;
        --background: oklch(99% 0 0);
        --foreground: 220 20% 10%; /* bare HSL */
        --primary: var(--blue-600);
      }
      .dark { --background: #101317; --foreground: #e8eaed; --primary: #8ab8f0; }
    }
    """

  @Test func aSheetIsDetectedAndMatched() throws {
    let imported = try ThemeImporter().css(Self.sheet)
    #expect(imported.format == .css && imported.primaries == ["#0b5cad", "#8ab8f0"])
    #expect(imported.theme.light[.text] == "#14181f" && imported.warnings.isEmpty)
  }

  @Test func asPeopleSaveIt() throws {
    let text = Self.sheet
    let texts = [
      text.replacing("\n", with: "\r\n"), text.replacing("\n", with: "\r"), text.uppercased(),
      "\u{feff}@charset \"utf-8\";" + text, text.replacing(/\n\s*/, with: ""),
      text.replacing(";", with: "/* } */;;"),
    ]
    let encoded = [
      text.data(using: .utf16), ("/* é */" + text).data(using: .windowsCP1252),
    ]
    let expected = try ThemeImporter().css(text).theme
    for bytes in try texts.map({ Array($0.utf8) }) + encoded.map({ Array(try #require($0)) }) {
      #expect(try ThemeImporter().importTheme(from: bytes, name: "sheet").theme == expected)
    }
  }

  @Test(arguments: [Appearance.light, .dark, nil])
  func anExportComesBack(only: Appearance?) throws {
    for var theme in [Theme.forest, .highContrast] + Theme.brands(seed: 5, count: 1) {
      theme.name = "Acme */ 配色"
      theme.spacing.md = 3
      theme.motion.slow = .milliseconds(700)
      for mode in Appearance.allCases { theme[mode][Tone("newItem").fill] = "#b197fc" }
      let back = try ThemeImporter().css(theme.exported(as: .css, appearance: only)).theme
      #expect(back.appearances == only.map { [$0] } ?? Appearance.allCases)
      #expect(back.name == theme.name && back.spacing == theme.spacing)
      #expect(back.motion.slow == theme.motion.slow)
      for mode in back.appearances {
        #expect(theme.roles(in: mode).filter { back[mode][$0] != theme[mode][$0] } == [])
        #expect(back.ansi[mode] == theme.ansiColors(for: mode))
      }
    }
  }

  @Test func spacingThatIsNotInColumnsGetsANote() throws {
    let back = try ThemeImporter().css(
      Theme.forest.exported(as: .css) + ":root { --spacing-md: 16px }")
    #expect(back.notes.contains { $0.hasPrefix("--spacing-md was left out") })
    #expect(back.theme.spacing.md == Theme.standard.spacing.md)
  }

  @Test(arguments: [
    (":root { --x: red", #""{" is never closed"#), (":root { --x: rgb(1 2 3 }", "never closed"),
    (":root { --x: red } /* .dark {}", "never closed"), (":root { --x: red }}", "closes nothing"),
    (String(repeating: "a{", count: 40), "limit of 32"),
    (String(repeating: "@layer{}", count: 1100), "limit of 1000"),
    (String(repeating: "@import 'a';", count: 300), "limit of 256"),
    (
      String(repeating: "a", count: 64_000) + "{" + String(repeating: "b{--x:0}", count: 60)
        + "}", "limit of 50000"
    ),
  ])
  func aBrokenSheetIsRejected(css: String, cause: String) {
    let refusal = tokenRefusal { try importingX(css) }
    #expect(refusal.contains(cause) && refusal.contains("sheet:2:"))
  }

  @Test(arguments: [
    (":root { --x: red; --a: 1px\n --b: blue }", "put a ; before it"),
    (":root { --x: red; // old\n --x: blue }", "// starts no comment"),
    (":root { --x: red } // Dark\n.dark { --x: blue }", "// starts no comment"),
    (":root { --x: red; --x blue }", "check its colon"),
  ])
  func whatABrowserDropsIsAWarning(css: String, advice: String) throws {
    let imported = try importingX(css)
    #expect(imported.primaries == ["#ff0000", "#ff0000"])
    #expect(imported.warnings.contains { $0.description.contains(advice) })
  }

  @Test func importsStayInsideTheFolder() throws {
    let folder = try TemporaryFolder()
    let outside = try folder.write("outside.css", ":root { --primary: lime !important }")
    try folder.write("app/parts/light.css", "@import '../main.css'; :root { --primary: #0b5cad }")
    try folder.write("app/parts/dark.css", ":root { --primary: #8ab8f0 }")
    try FileManager.default.createSymbolicLink(
      atPath: folder.path + "/app/link.css", withDestinationPath: outside)
    let main = try folder.write(
      "app/main.css",
      """
      @import "tailwindcss"; @import "./parts/light";
      @import url(parts/dark.css) (prefers-color-scheme: dark);
      @import "../outside.css"; @import "link.css"; @import "./missing.css";
      @import url("https://example.com/a.css");
      """)
    let imported = try withExtendedLifetime(folder) { try ThemeImporter().importTheme(at: [main]) }
    #expect(imported.primaries == ["#0b5cad", "#8ab8f0"])
    #expect(imported.warnings.count { $0.message.contains("outside the folder") } == 2)
    #expect(imported.warnings.count { $0.message.contains("no such file") } == 1)
    #expect(imported.notes.count { $0.hasPrefix("@import") } == 2)
  }
}
