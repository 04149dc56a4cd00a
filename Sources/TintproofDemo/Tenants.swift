import TintproofUI

extension ThemeRegistry {
  /// The built-in themes, and two customers of the sample app: one with a brand colour of its own,
  /// and one that uses a built-in theme unchanged.
  public static var demo: ThemeRegistry {
    var acme = Theme.standard
    acme.id = "acme"
    acme.name = "Acme"
    acme.light[.primary] = "#D9480F"
    acme.dark[.primary] = "#FFA94D"
    acme.components.buttonShape = .pill

    var registry = ThemeRegistry()
    do {
      try registry.register(acme)
      try registry.assign(themeID: "acme", toTenant: "acme")
      try registry.assign(themeID: "forest", toTenant: "globex")
    } catch {
      assertionFailure("A theme written in the source was rejected: \(error)")
    }
    return registry
  }
}
