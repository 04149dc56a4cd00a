import Tintproof

extension Color {
  /// The least distance in OKLab at which a background can be told from the page.
  private static let faintestGround: Double = 0.015

  /// Black or white, whichever has more contrast with this background.
  var strongestInk: Color { contrast(with: .white) > contrast(with: .black) ? .white : .black }

  /// Fades a background into the page until code can go on it and keep its colours. If nothing of it
  /// is left, as on a mid-grey page, the result is a shade of the page.
  ///
  /// - Parameters:
  ///   - page: The background around it.
  ///   - limit: The most contrast that it may have with the page.
  ///   - ratio: The contrast that text needs on it.
  func quietened(on page: Color, limit: Double, textRatio ratio: Double) -> Color {
    let ink = page.strongestInk
    func isQuiet(_ color: Color) -> Bool {
      color.contrast(with: page) <= limit && color.contrast(with: ink) >= ratio
        && color.distance(to: page) >= Self.faintestGround
    }
    let faded = stride(from: 0.0, to: 1, by: 0.05).lazy.map { mixed(with: page, by: $0) }
    let shades = [page.mixed(with: ink, by: 0.06), page.mixed(with: ink.strongestInk, by: 0.12)]
    return faded.first(where: isQuiet) ?? shades.first(where: isQuiet) ?? page
  }
}
