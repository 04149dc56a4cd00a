import Foundation
import TestSupport
import Testing
import Tintproof

/// Files as the first release wrote and read them. They must always load: never edit them.
struct Release1Tests {
  let folder = Checkout.root + "/Tests/Fixtures/Release1/"

  private func theme(_ name: String) throws -> Theme {
    try Theme(fixture: "Release1/themes/" + name)
  }

  @Test func everyRoleLoads() throws {
    let acme = try theme("acme.json")
    #expect(acme.id == "acme" && acme.name == "Acme Corp")
    #expect(acme.level == .aa && acme.appearances == [.light, .dark])
    try acme.expect(
      """
      background=#f8f8f6 surface=#ededea surfaceRaised=#ffffff text=#1a1a18 textMuted=#525252
      textDisabled=#999999 link=#1a4fb0 border=#ccccc8 borderStrong=#70706c focus=#b03a0c
      selection=#f5cdb8 onSelection=#201008 shadow=#b8b8b4 scrim=#7c7c7b
      primary=#d9480f onPrimary=#000000 primaryText=#a8370a
      accent=#94496f onAccent=#fff5fa accentText=#853f63
      success=#1b7755 onSuccess=#f5fffa successText=#176b4c
      warning=#e9af42 onWarning=#201500 warningText=#7d5800
      error=#9e2320 onError=#fff5f5 errorText=#801a18
      info=#205883 onInfo=#f5faff infoText=#1d5078
      staging=#7048e8 onStaging=#faf8ff stagingText=#5f3dc4
      """, under: "light.")
    try acme.expect(
      "background=#161615 surface=#20201e surfaceRaised=#2d2d2a primary=#ffa94d staging=#b197fc",
      under: "dark.")
    #expect(acme.dark[.text] == Theme.standard.dark[.text])
    #expect(acme.dark.origin(of: Tone("staging").label) == .computed)
  }

  @Test func everyOtherTokenLoads() throws {
    let acme = try theme("acme.json")
    try acme.expect(
      """
      spacing.xs=1 spacing.sm=2 spacing.md=3 spacing.lg=5 spacing.xl=8
      radius.control=square radius.container=rounded radius.overlay=square
      border.divider=dashed border.container=heavy border.control=light border.focus=double
      elevation.container=thin elevation.overlay=solid
      motion.fast=50 motion.normal=150 motion.slow=450 motion.spinner=pulse
      components.buttonShape=pill components.fieldStyle=underlined components.cardStyle=filled
      components.progressStyle=segments icons.success=★ icons.arrowUp=⇧
      ansi.light.0=#000000 ansi.light.9=#d9480f ansi.light.15=#ffffff
      ansi.dark.0=#101010 ansi.dark.3=#ffa94d ansi.dark.15=#fafafa
      """)
    try acme.expect(
      """
      title.bold=false title.italic=true title.underline=true title.case=upper title.tracking=1
      heading1.underline=true heading2.italic=true heading3.case=none body.tracking=1
      label.case=lower caption.underline=true code.bold=true
      """, under: "typography.")
  }

  @Test func aLooselyWrittenFileExtendsAnID() throws {
    let night = try theme("acme-night.jsonc")
    #expect(night.id == "acme-night" && night.name == "acme-night" && night.appearances == [.dark])
    try night.expect(
      """
      dark.primary=#ffffff ansi.dark.3=#ffffff dark.onPrimary=#101010 dark.textMuted=#bbbbbb
      dark.staging=#b197fc spacing.lg=6 spacing.xl=8 elevation.container=none motion.fast=70
      motion.spinner=line typography.code.bold=false components.buttonShape=bracket
      components.fieldStyle=filled components.cardStyle=outlined components.progressStyle=block
      """)
  }

  @Test func aFileExtendsAPath() throws {
    let globex = try theme("globex.json")
    #expect(globex.level == .aaa && globex.light[.text] == Theme.highContrast.light[.text])
    try globex.expect(
      """
      light.primary=#083d48 dark.primary=#8fd8e8 motion.spinner=dots components.buttonShape=block
      components.fieldStyle=outlined components.progressStyle=line
      """)
    #expect(try theme("bases/strict.json").motion.spinner == .arc)
  }

  @Test func theFolderAndItsTenantsLoad() {
    var registry = ThemeRegistry()
    #expect(registry.addThemes(in: folder + "themes").filter { $0.severity == .error } == [])
    #expect(
      registry.tenants == [
        "acme-corp": "acme", "night-shift": "acme-night", "globex": "globex", "initech": "forest",
      ])
  }

  @Test func theSettingsLoad() throws {
    // A copy, because settings that cannot be read are moved aside.
    let config = try TemporaryFolder()
    let text = try String(contentsOfFile: folder + "settings.json", encoding: .utf8)
    try config.write("tintproof/settings/notes.json", text)
    let file = FileSettings(appName: "notes", environment: ["XDG_CONFIG_HOME": config.path])
    let expected = Settings(themeID: "acme", tenant: "globex", appearance: .dark, contrast: .high)
    #expect(try file?.load() == expected)
    #expect(try config.read("tintproof/settings/notes.json") == text)
  }
}
