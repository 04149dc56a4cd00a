import TintproofUI

extension ThemeRegistry {
  /// The built-in themes, and two customers of the sample app: one with a brand colour of its own,
  /// and one that uses a theme as it comes.
  public static var demo: ThemeRegistry {
    var acme = Theme.standard
    (acme.id, acme.name) = ("acme", "Acme")
    (acme.light[.primary], acme.dark[.primary]) = ("#D9480F", "#FFA94D")
    acme.components.buttonShape = .pill

    var registry = ThemeRegistry()
    do {
      try registry.register(acme)
      try registry.assign(themeID: "acme", toTenant: "acme")
      try registry.assign(themeID: "forest", toTenant: "globex")
    } catch {
      assertionFailure("A theme written in the source was refused: \(error)")
    }
    return registry
  }
}
