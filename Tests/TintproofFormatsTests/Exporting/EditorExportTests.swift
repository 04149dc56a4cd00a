import TestSupport
import Testing
import Tintproof
import TintproofFormats

struct EditorExportTests {
  /// The built-in themes are checked in the editors. These leave less room.
  static let themes: [Theme] = {
    var random = SeededGenerator(seed: 20)
    let brands = [ContrastLevel.aa, .aaa].map {
      let color = Color(rgb: .random(in: 0...0xff_ffff, using: &random))
      return BrandTheme(id: "brand", brand: color, level: $0).theme
    }
    var gray = Theme.standard
    for (mode, page, text) in [
      (Appearance.light, Color(rgb: 0x7c7c7c), Color.black), (.dark, "#707070", .white),
    ] {
      for surface in Surface.all { gray[mode][surface.role] = page }
      gray[mode][.text] = text
    }
    var inverted = Theme.standard
    inverted.light[.selection] = "#101060"
    inverted.dark[.selection] = "#ffffc0"
    return brands + [gray, inverted]
  }()

  /// The keys of each `:highlight` command in a Vim colour scheme.
  static func groups(_ theme: Theme, _ mode: Appearance) -> [String: [String: String]] {
    let commands = theme.exported(as: .vim, appearance: mode).matches(of: /highlight (\w+) (.+)/)
    return Dictionary(
      uniqueKeysWithValues: commands.map { command in
        let keys = command.2.matches(of: /(\w+)=(\S+)/).map { (String($0.1), String($0.2)) }
        return (String(command.1), Dictionary(uniqueKeysWithValues: keys).filter { $1 != "NONE" })
      })
  }

  @Test(arguments: themes.indices, [Appearance.light, .dark])
  func codeIsReadableOnEveryLayer(number: Int, mode: Appearance) throws {
    let theme = Self.themes[number]
    let groups = Self.groups(theme, mode)
    let inks = [
      "Normal", "Comment", "Constant", "String", "Function", "Statement", "Type", "NonText",
    ]
    let layers = ["Normal", "CursorLine", "Visual", "DiffAdd", "DiffChange", "DiffText", "Pmenu"]
    for layer in layers {
      let under = try #require(groups[layer])
      let ground = try Color(css: #require(under["guibg"]))
      let groundIndex = try #require(under["ctermbg"].flatMap { UInt8($0) })
      #expect(layer == "Normal" || ground != theme[mode][.background], "\(layer) is hidden")
      for name in inks {
        let style = try #require(groups[name])
        let ink = try Color(css: #require(style["guifg"]))
        #expect(ink.contrast(with: ground) >= theme.level.textRatio, "\(name) on \(layer)")
        let replacement = layer == "Normal" ? nil : under["ctermfg"]
        let index = try #require((replacement ?? style["ctermfg"]).flatMap { UInt8($0) })
        let ratio = Color(xtermIndex: index).contrast(with: Color(xtermIndex: groundIndex))
        #expect(min(index, groundIndex) >= 16)
        #expect(ratio >= theme.level.textRatio, "\(name) on \(layer), at 256 colours")
      }
    }
  }

  @Test(arguments: [
    (ExportFormat.vim, "set background=light"), (.neovim, "vim.o.background = 'light'"),
  ])
  func onlyAOneModeThemeSetsTheBackground(format: ExportFormat, command: String) {
    #expect(Theme.forest.exported(as: format, appearance: .light).contains(command))
    #expect(!Theme.forest.exported(as: format).contains(command))
  }
}
