import TintproofDemo
import TintproofUI

extension CatalogPage {
  /// The sample app, live, opened at each of its screens.
  static let screens: [CatalogPage] = Demo.Screen.allCases.map { screen in
    let name = screen.rawValue.prefix(1).uppercased() + screen.rawValue.dropFirst()
    return CatalogPage("screens/\(screen.rawValue)", title: name) {
      Themed { Demo(store: $0.themeStore, embeddedAt: screen).frame(maxWidth: 120) }
    }
  }
}
