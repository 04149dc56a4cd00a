import TintproofDemo
import TintproofUI

extension CatalogPage {
  /// The built-in pages, in the order of the sidebar.
  public static let all: [CatalogPage] =
    [.overview] + tokens
    + components.flatMap { group, pages in pages.map { $0.listed(under: group) } } + screens

  private static let tokens: [CatalogPage] = [
    .colors, .contrast, .syntax, .diffColors, .chartColors, .ansi, .typography, .spacing, .radius,
    .border, .elevation, .motion, .options,
  ]

  private static let components: KeyValuePairs<String, [CatalogPage]> = [
    "Basics": [.button, .icon, .keyHints, .text],
    "Fields": [
      .checkbox, .dateField, .form, .prompt, .radio, .slider, .stepper, .textArea, .textField,
      .toggle,
    ],
    "Choosing": [.commandPalette, .filePicker, .menu, .multiSelect, .picker],
    "Structure": [.card, .dialog, .disclosure, .navigation, .scrollView, .splitView, .tabs],
    "Feedback": [.badge, .banner, .chip, .emptyState, .progress, .skeleton, .spinner, .toast],
    "Data": [.chart, .list, .logViewer, .sparkline, .table, .tree],
    "Content": [.ansiText, .code, .diff, .markdown],
  ]

  /// One page for each screen of the sample app.
  private static let screens: [CatalogPage] = Demo.Screen.allCases.map { screen in
    let words = screen.rawValue.split(separator: "-").joined(separator: " ")
    let name = words.prefix(1).uppercased() + words.dropFirst()
    return CatalogPage("screens/\(screen.rawValue)", title: name) {
      Themed { Demo(store: $0.themeStore, embeddedAt: screen).frame(maxWidth: 120) }
    }
  }
}
