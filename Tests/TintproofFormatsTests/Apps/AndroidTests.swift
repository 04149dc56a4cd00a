import Foundation
import TestSupport
import Testing
import Tintproof
import TintproofFormats

@Suite struct AndroidTests {
  func read(_ body: String, before: String = "") throws -> ImportedTheme {
    try ThemeImporter().importTheme(
      from: Array("\(before)<resources>\(body)</resources>".utf8), name: "colors.xml")
  }

  func app() throws -> TemporaryFolder {
    let folder = try TemporaryFolder()
    let files = [
      "values/colors": """
      <color name="sea">#0055aa</color><color name="foam">#88bbff</color>
      <color name="primary">#aa0000</color><color name="page">#fafafa</color>
      """,
      "values/themes": """
      <style name="Base.Theme.Harbour" parent="Theme.Material3.DayNight">
        <item name="colorPrimary">@color/sea</item>
        <item name="android:colorBackground">@color/page</item>
      </style>
      <style name="Theme.Harbour" parent="Base.Theme.Harbour"/>
      <style name="Theme.Harbour.Red"><item name="colorPrimary">#b01030</item></style>
      """,
      "values-night/colors": """
      <color name="sea">@color/foam</color><color name="page">#101820</color>
      """,
    ]
    for (name, body) in files {
      _ = try folder.write("main/res/\(name).xml", "<resources>\(body)</resources>")
    }
    return folder
  }

  @Test(arguments: [
    ("#FF6200EE", "#6200ee"), ("#f05a", "#0055aa"), ("#05A", "#0055aa"), (" #6200ee\n", "#6200ee"),
    ("@android:color/holo_red_dark", "#cc0000"), ("&#35;05a<!-- </color> -->", "#0055aa"),
    ("<![CDATA[#05a]]>", "#0055aa"), ("@color/sea", "#0055aa"), ("&brand;", "#6200ee"),
  ])
  func readsValues(value: String, expected: String) throws {
    let imported = try read(
      """
      <!-- <color name="colorPrimary">#f00</color> --><string name="a">b <b>c</b></string>
      <color tools:name="a>b" name = 'colorPrimary'>\(value)</color>
      <item name="sea" type="color">#05a</item>
      """, before: ##"<?xml version="1.0"?><!DOCTYPE resources [<!ENTITY brand "#6200ee">]>"##)
    #expect(imported.format == .android)
    #expect(imported.theme.light[.primary].description == expected)
  }

  @Test(arguments: [
    ("6200ee", "not an Android colour"), ("#12345", "not an Android colour"),
    ("@color/colorPrimary", "cycle"), ("&outside;", "entity"), ("&loop;", "entity"),
    ("#05a</item>", "closes nothing"), ("@android:color/system_accent1_500", "system_accent1_500"),
  ])
  func refusesWithTheReason(value: String, reason: String) {
    let doctype = #"<!DOCTYPE r [<!ENTITY outside SYSTEM "a.txt"><!ENTITY loop "&loop;&loop;">]>"#
    let refusal = tokenRefusal {
      try read(#"<color name="colorPrimary">\#(value)</color>"#, before: doctype)
    }
    #expect(refusal.contains(reason))
  }

  @Test(arguments: [
    [""], ["main/res"], ["main/res/values-night/colors.xml", "main/res/values/colors.xml"],
  ])
  func readsTheThemeByDayAndNight(paths: [String]) throws {
    let folder = try app()
    let theme = try ThemeImporter().importTheme(at: paths.map { folder.path + "/" + $0 }).theme
    #expect(theme.name == "Harbour")
    #expect([theme.light[.primary], theme.dark[.primary]] == ["#0055aa", "#88bbff"])
    #expect([theme.light[.background], theme.dark[.background]] == ["#fafafa", "#101820"])
  }

  @Test func schemeChoosesATheme() throws {
    let folder = try app()
    let theme = try ThemeImporter(scheme: "Theme.Harbour.Red").importTheme(at: [folder.path]).theme
    #expect([theme.light[.primary], theme.light[.background]] == ["#b01030", "#fafafa"])
  }

  @Test(arguments: ["values", "values/colors.xml"])
  func saysThatNightWasNotRead(path: String) throws {
    let folder = try app()
    let imported = try ThemeImporter().importTheme(at: [folder.path + "/main/res/" + path])
    #expect(imported.theme.light[.primary] == "#0055aa")
    #expect(imported.theme.dark[.background] != "#101820")
    #expect(imported.warnings.contains { $0.message.contains("values-night was not read") })
  }

  @Test func followsNoLinkOutOfTheFolder() throws {
    let folder = try app()
    let outside = try folder.write(
      "out.xml", #"<resources><color name="sea">#a00</color></resources>"#)
    try FileManager.default.createSymbolicLink(
      atPath: folder.path + "/main/res/values/z.xml", withDestinationPath: outside)
    let imported = try ThemeImporter().importTheme(at: [folder.path + "/main/res"])
    #expect(imported.theme.light[.primary] == "#0055aa")
    #expect(imported.warnings.contains { $0.message.contains("z.xml") })
  }

  @Test func readsMaterialThemeBuilder() throws {
    let theme = try read(
      """
      <color name="md_theme_light_primary_highContrast">#001133</color>
      <color name="md_theme_light_primary">#0055aa</color>
      <color name="md_theme_dark_primary">#88bbff</color>
      """
    ).theme
    #expect([theme.light[.primary], theme.dark[.primary]] == ["#0055aa", "#88bbff"])
  }

  @Test func prefersTheThemeThatChangesAtNight() throws {
    let imported = try read(
      """
      <style name="Theme.A"><item name="colorPrimary">#a00</item></style>
      <style name="Theme.A.DayNight">
        <item name="colorPrimary">#05a</item><item name="android:textColorLink">@null</item>
      </style>
      """)
    #expect(imported.theme.light[.primary] == "#0055aa")
    #expect(imported.theme.name == "A")
    #expect(!imported.warnings.contains { $0.code == .unchecked && $0.message.contains("@null") })
  }

  @Test(arguments: [("&a;<!---->", 9), ("&a;", 3), ("0", 300)])
  func aValueCannotGrowWithoutLimit(part: String, count: Int) {
    let doctype = "<!DOCTYPE r [<!ENTITY a '\(String(repeating: "0", count: 100))'>]>"
    let value = String(repeating: part, count: count)
    let refusal = tokenRefusal {
      try read("<color name='primary'>\(value)</color>", before: doctype)
    }
    #expect(refusal.contains("too long"))
  }

  @Test func reportsANameWithTwoValues() throws {
    let imported = try read(
      #"<color name="primary">#a00</color><color name="primary">#05a</color>"#)
    #expect(imported.theme.light[.primary] == "#0055aa")
    #expect(imported.warnings.contains { $0.code == .duplicate })
  }

  @Test func aLightStyleAndADarkOneAreTheModes() throws {
    let styles = ["OpeningTheme": "#0000", "LightTheme": "#e53935", "DarkTheme": "#ff8080"]
      .map { "<style name='\($0)'><item name='colorPrimary'>\($1)</item></style>" }
    #expect(try read(styles.joined()).primaries == ["#e53935", "#ff8080"])
  }

  @Test(arguments: [
    ["app"], ["app/src/main/res"], ["app/src/main/res/values-night"],
    ["app/src/main/res/values/colors.xml"],
    ["app/src/main/res/values", "app/src/main/res/values-night"],
  ])
  func withNoStyleTheProjectNamesTheTheme(paths: [String]) throws {
    let folder = try TemporaryFolder()
    for values in ["values", "values-night"] {
      _ = try folder.write(
        "Tide Watch/android/app/src/main/res/\(values)/colors.xml",
        ##"<resources><color name="primary">#05a</color></resources>"##)
    }
    let theme = try ThemeImporter().importTheme(
      at: paths.map { "\(folder.path)/Tide Watch/android/\($0)" }
    ).theme
    #expect([theme.id, theme.name] == ["tide-watch", "Tide Watch"])
  }
}
