import TintproofUI

extension CatalogPage {
  /// The built-in pages, in the order of the sidebar.
  public static let all: [CatalogPage] = [.overview] + tokens + components

  private static let tokens: [CatalogPage] = [
    .colors, .contrast, .typography, .spacing, .radius, .border, .elevation, .motion, .options,
  ]

  private static let components: [CatalogPage] = [
    .badge,
    .banner,
    .button,
    .card,
    .checkbox,
    .progress,
    .text,
    .textField,
    .toggle,
  ]
}
