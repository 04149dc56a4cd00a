import Tintproof
import TintproofFormats

extension FuzzTarget {
  static let color: FuzzTarget = FuzzTarget(name: "color") {
    [
      "#1a2b3c", "#abc8", "rebeccapurple", "rgb(1 2 3 / 50%)", "rgba(1, 2, 3, .5)",
      "hsl(1e2deg 50% 50%)", "hwb(0.5turn 10% 20%)", "lab(50 -20 none)", "lch(50% 30 2rad)",
      "oklab(0.5 0.1 -0.1)", "oklch(70% 0.4 1e308)", "color(display-p3 1 0 0.5)",
    ].bytes
  } run: { bytes in
    do throws(ColorSyntaxError) {
      let color = try Color(css: String(decoding: bytes, as: UTF8.self))
      require((try? Color(css: color.description)) == color, "a colour reads its own spelling")
    } catch {
      require(!error.description.isEmpty, "a refusal gives a reason")
    }
  }

  static let theme: FuzzTarget = FuzzTarget(name: "theme") {
    let child = #"{"extends": "forest", "name": "Moss"}"#
    return (Theme.builtIn.map { $0.json() } + [Theme.forest.resolvedJSON(), child]).bytes
  } run: { bytes in
    let result = ThemeLoader().check(.bytes(bytes, name: "fuzz.json", folder: nil))
    require(result.theme != nil || !result.report.description.isEmpty, "a refusal gives a reason")
    if result.status == .accepted, let theme = result.theme { requireLoadsAgain(theme) }
  }

  static let template: FuzzTarget = FuzzTarget(name: "template") {
    let blocks = """
      {{# A comment }}{{ let line = background | mix #fff 0.05 }}
      {{ for m in modes }}{{ for pair in pairs }}{{ if pair.isText | not }}
      {{ pair.name | snake }} = {{ pair.foreground | indexOn line surfaces }}
      {{ else }}{{ dark.ansi.4 | on diffs | oklch }} {{ "{{" | json }}{{ end }}{{ end }}{{ end }}
      """
    return ([blocks] + ExportFormat.all.compactMap(\.template)).bytes
  } run: { bytes in
    do throws(TemplateError) {
      _ = try ExportTemplate(bytes: bytes, path: "fuzz.tpl").filled(with: .forest)
    } catch {
      require(error.finding.location != nil, "a refusal gives a line")
    }
  }

  /// - Parameter format: Nil to detect it from the content.
  static func importing(_ format: ImportFormat?) -> FuzzTarget {
    FuzzTarget(name: format?.name ?? "detection") {
      (format.map { [$0] } ?? ImportFormat.all).flatMap(importSeeds).bytes
    } run: { bytes in
      do throws(ImportError) {
        // Bytes have no folder, so no include or reference reaches the disk.
        requireLoadsAgain(
          try ThemeImporter(format: format).importTheme(from: bytes, name: "f").theme)
      } catch {
        require(!error.description.isEmpty, "a refusal gives a reason")
      }
    }
  }

  private static func requireLoadsAgain(_ theme: Theme) {
    let saved = Array(theme.json().utf8)
    let again = ThemeLoader().load(.bytes(saved, name: "fuzz.json", folder: nil))
    require(again.theme != nil, "a saved theme loads: \(again.report)")
  }

  private static func importSeeds(for format: ImportFormat) -> [String] {
    let export = ExportFormat(name: format == .tokens ? "dtcg" : format.name)
    return [export.map { Theme.forest.exported(as: $0) }, handWritten[format], settings[format]]
      .compactMap(\.self)
  }

  /// Settings files, where a program has them as well as schemes.
  private static let settings: [ImportFormat: String] = [
    .termux: "! a\nbackground: #101010\nforeground #eee\ncolor1='#c34'",
    .kitty: "background lab(10, 0, 0)\ncolor1 oklch(65% 0.25 29) # red\ninclude ${A}.conf",
    .xresources: "XTerm*vt100.color1: red\n?.?.color2: blue\nRxvt.reverseVideo: on\na.color1: red",
    .windowsTerminal: ##"""
    # A comment
    {"defaultProfile": "a", "schemes": [{"name": "b", "red": "#c34"}], "profiles": {
      "defaults": {"colorScheme": {"dark": "b"}}, "list": [{"name": "a", "background": "#fff"}]}},
    """##,
    .vscode: ##"""
    "workbench.colorTheme": "A Dark", "editor.tokenColorCustomizations": {"strings": "#ada"},
    "workbench.colorCustomizations": {"[B][*Dark]": {"terminal.background": "#101010"}}
    """##,
  ]

  /// Syntax that no export uses.
  private static let handWritten: [ImportFormat: String] = [
    .alacritty: "import = ['a']\ncolors.primary = { background = '0x101010', foreground = '#eee' }",
    .kitty: "include a.conf\nbackground black\nforeground #eee\ncolor1 rgb:f/00/000",
    .xresources: "#define bg #101010\n#ifdef bg\n*background: bg\n#endif\n*foreground: \\\n gray90",
    .vscode: ##"""
    {"type": "dark", "include": "a.json", "tokenColors": [], "colors": {
      "editor.background": "#101010", "editor.foreground": "#eeeeeecc", "focusBorder": "#07c"}}
    """##,
    .xcassets: ##"""
    {"colors": [{"idiom": "universal", "color": {"color-space": "display-p3",
      "components": {"red": "0x63", "green": "91", "blue": "1.000", "alpha": 1}}},
      {"idiom": "mac", "color": {"reference": "labelColor"},
      "appearances": [{"appearance": "luminosity", "value": "dark"}]}]}
    """##,
    .android: ##"""
    <?xml version="1.0"?><!DOCTYPE resources [<!ENTITY a "&#35;f07c">]><resources><!-- b -->
    <color name="c">&a;</color><item type="color" name="md_theme_dark_error">@color/c</item>
    <style name="Theme.D" parent="@style/E"><item name="colorPrimary">?attr/colorAccent</item>
    <item name="colorAccent"><![CDATA[@android:color/black]]></item></style></resources>
    """##,
    .colorJSON: ##"""
    {"name": "A", "primary": {"DEFAULT": "#07c", "50": "rgb(1 2 3)"}, "grey": ["#111", "white"],
      "dark": {"background": "#101010"}}
    """##,
    .css: #"""
    @import url(a.css) layer(a); @layer a, b; @property --p { initial-value: red }
    @theme { --color-*: initial; --h: 210; --foreground: var(--h) 20% calc(5% * 2) }
    @plugin "daisyui/theme" { name: "sea"; default: true; --accent: --alpha(teal / 50%) }
    :root:not([data-theme="x"]) { --primary: var(--none, light-dark(#07c, oklch(from red l c h)));
      &.dark body { --b\67: color-mix(in hsl longer hue, var(--p) 20%, #000) !important } }
    @supports not (a: b) { @media screen and (prefers-color-scheme: dark) { * { --p: inherit } } }
    """#,
    .tokens: ##"""
    {"base": {"$type": "color", "blue": {"$value": "#07c"}}, "more": {"$extends": "{base}"},
      step: {value: .1}, info: {value: 'rgba($base.blue, max(1, 2) / 4)', alpha: '90%'},
      error: {$value: {colorSpace: 'hsl', components: [0, 0.6, 0.5], hex: '#c33'}, $extensions: {
        'studio.tokens': {modify: {type: 'mix', space: 'lch', value: '{step} * 2', color: 'red'}}}},
      "primary": {"$value": "{more.blue}"}, "text": {"$value": {"$ref": "#/base/blue/$value"}}}
    """##,
  ]
}
