import TestSupport
import Testing
import Tintproof
import TintproofFormats

@Suite struct AssetCatalogTests {
  static let dark = "'appearances':[{'appearance':'luminosity','value':'dark'}],"
  static let high = "'appearances':[{'appearance':'contrast','value':'high'}],"

  static func variant(
    _ channels: String, _ traits: String = "", space: String = "srgb", alpha: String = "1.000",
    idiom: String = "universal"
  ) -> String {
    let values = channels.split(separator: " ")
    let members = zip(values.count == 1 ? ["white"] : ["red", "green", "blue"], values)
      .map { "'\($0)':'\($1)'," }.joined()
    return "{\(traits)'idiom':'\(idiom)','color':{'color-space':'\(space)',"
      + "'components':{\(members)'alpha':'\(alpha)'}}}"
  }

  static func set(_ variants: String...) -> String {
    "{'colors':[\(variants.joined(separator: ","))]}"
  }

  func catalog(_ sets: [String: String], _ importer: ThemeImporter = ThemeImporter()) throws
    -> ImportedTheme
  {
    let files = sets.map { ("App/Colors.xcassets/\($0).colorset/Contents.json", $1) }
    return try importer.tokens(files: Dictionary(uniqueKeysWithValues: files))
  }

  @Test(arguments: ["App", "App/C.xcassets", "App/C.xcassets/Primary.colorset"])
  func readsAProjectACatalogOrASet(path: String) throws {
    let folder = try TemporaryFolder()
    let set = Self.set(Self.variant("0x63 0x5B 0xFF"), Self.variant("0.565 0.6 1.0", Self.dark))
    _ = try folder.write("App/C.xcassets/Primary.colorset/Contents.json", set.asTokenJSON)
    let imported = try ThemeImporter().importTheme(at: [folder.path + "/" + path])
    #expect(imported.format == .xcassets)
    #expect(imported.theme.light[.primary] == "#635bff")
    #expect(imported.theme.dark[.primary] == "#9099ff")
  }

  @Test(arguments: [
    ("99 0x5b 1.000", "srgb", "#635bff"), ("1 122 255", "srgb", "#017aff"),
    ("0.2 0.4 0.8", "extended-srgb", "#3366cc"), ("0.8 0.4 0.2", "display-p3", "#db5e1f"),
    ("0.0 0.216 1.0", "extended-linear-srgb", "#0080ff"), ("0.2", "gray-gamma-22", "#333333"),
    ("0.4", "extended-gray", "#666666"),
  ])
  func readsComponents(channels: String, space: String, expected: String) throws {
    let imported = try catalog(["AccentColor": Self.set(Self.variant(channels, space: space))])
    #expect(imported.theme.light[.primary].description == expected)
    #expect(!"\(imported.warnings)".contains("1/255"))
  }

  @Test func warnsThatOneIsNotFull() throws {
    let imported = try catalog(["AccentColor": Self.set(Self.variant("1 0 0"))])
    #expect(imported.theme.light[.primary] == "#010000")
    #expect(imported.warnings.contains { $0.message.contains("1/255") && $0.location != nil })
  }

  @Test(arguments: [(nil, "#0000c8"), ("high-contrast", "#000064"), ("mac", "#006400")])
  func choosesVariants(scheme: String?, expected: String) throws {
    let set = Self.set(
      Self.variant("0 100 0", idiom: "mac"), Self.variant("0 0 100", Self.high),
      Self.variant("0 0 200"))
    let imported = try catalog(["AccentColor": set], ThemeImporter(scheme: scheme))
    #expect(imported.theme.light[.primary].description == expected)
  }

  @Test func accentColorIsTheBrand() throws {
    let sets = [
      "AccentColor": Self.set(Self.variant("0 85 170")), "Primary": Self.set(Self.variant("9 9 9")),
    ]
    #expect(try catalog(sets).theme.light[.primary] == "#0055aa")
    #expect(try catalog(sets, ThemeImporter(brand: "#aa0055")).theme.light[.primary] == "#aa0055")
  }

  @Test func reportsSystemColorsAndUnneededFaults() throws {
    let imported = try catalog([
      "AccentColor": Self.set(Self.variant("0 85 170")), "Confetti": "{",
      "Background": Self.set(
        "{'idiom':'universal','color':{'reference':'systemBackgroundColor'}}",
        Self.variant("16 24 32", Self.dark)),
    ])
    #expect(imported.theme.dark[.background] == "#101820")
    #expect(Appearance(background: imported.theme.light[.background]) == .light)
    #expect(imported.warnings.contains { $0.message.contains("systemBackgroundColor") })
    #expect(imported.notes.contains { $0.contains("Confetti") })
  }

  @Test(arguments: ["256 0 0", "1.5 0 0", "0,5 0 0", "nan 0 0", "0xGG 0 0"])
  func refusesABadComponent(channels: String) {
    let refusal = tokenRefusal { try catalog(["AccentColor": Self.set(Self.variant(channels))]) }
    #expect(refusal.contains("this component is"))
  }

  @Test func namespacesArePartOfNames() throws {
    let importer = ThemeImporter(mappings: [.init(role: "primary", token: "Sea/Deep")])
    let imported = try importer.tokens(files: [
      "A.xcassets/Plain/Sea/Contents.json": "{'properties':{'provides-namespace':true}}",
      "A.xcassets/Plain/Sea/Deep.colorset/Contents.json": Self.set(Self.variant("0 85 170")),
      "A.xcassets/Deep.colorset/Contents.json": Self.set(Self.variant("170 0 0")),
    ])
    #expect(imported.theme.light[.primary] == "#0055aa")
  }

  @Test func tokensOutrankAGeneratedCatalog() throws {
    let imported = try ThemeImporter().tokens(files: [
      "tokens.json": "{'primary':<#0055aa>}",
      "ios/A.xcassets/Primary.colorset/Contents.json": Self.set(Self.variant("170 0 0")),
    ])
    #expect(imported.format == .tokens)
  }

  @Test func aGroupThatSaysWhatIsPaintedIsPartOfTheName() throws {
    let imported = try catalog(["Label/primary": Self.set(Self.variant("0x2B 0x29 0x38"))])
    #expect(imported.theme.light[.text] == "#2b2938")
    #expect(imported.warnings.map(\.code) == [.noBrand])
  }

  @Test(arguments: [
    ("Harbour/Assets.xcassets", "harbour"), ("Harbour/ios/Runner/Colors.xcassets", "harbour"),
    ("Harbour/Resources/Tide.xcassets", "tide"),
  ])
  func theNearestNameOfItsOwnIsTheID(path: String, id: String) throws {
    let folder = try TemporaryFolder()
    let set = Self.set(Self.variant("0x63 0x5B 0xFF"))
    _ = try folder.write("\(path)/Primary.colorset/Contents.json", set.asTokenJSON)
    #expect(try ThemeImporter().importTheme(at: ["\(folder.path)/\(path)"]).theme.id == id)
  }
}
