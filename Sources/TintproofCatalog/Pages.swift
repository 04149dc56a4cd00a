import TintproofDemo
import TintproofUI

extension CatalogPage {
  /// The built-in pages, in the order of the sidebar.
  public static let all: [CatalogPage] =
    [.overview] + tokens + components.sorted { $0.id < $1.id } + screens

  private static let tokens: [CatalogPage] = [
    .colors, .contrast, .syntax, .diffColors, .chartColors, .ansi, .typography, .spacing, .radius,
    .border, .elevation, .motion, .options,
  ]

  /// The sidebar sorts these by id.
  private static let components: [CatalogPage] = [
    // Basics
    .button, .icon, .text,

    // Forms
    .checkbox, .form, .prompt, .radio, .textArea, .textField, .toggle,

    // Choosing
    .card, .commandPalette, .dateField, .dialog, .filePicker, .menu, .multiSelect, .picker, .slider,
    .stepper,

    // Feedback
    .badge, .banner, .chip, .emptyState, .keyHints, .progress, .skeleton, .spinner, .toast,

    // Data
    .list, .logViewer, .sparkline, .table, .tabs, .tree,

    // Content
    .ansiText, .chart, .code, .diff, .markdown, .scrollView,

    // Structure
    .disclosure, .navigation, .splitView,
  ]

  /// One page for each screen of the sample app.
  private static let screens: [CatalogPage] = Demo.Screen.allCases.map { screen in
    let name = screen.rawValue.prefix(1).uppercased() + screen.rawValue.dropFirst()
    return CatalogPage("screens/\(screen.rawValue)", title: name) {
      Themed { Demo(store: $0.themeStore, embeddedAt: screen).frame(maxWidth: 120) }
    }
  }
}
