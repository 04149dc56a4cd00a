import TintproofUI

/// Whether a role could take a colour without breaking a pair that it has a part in.
struct PassingTest {
  private let scheme: ColorScheme
  private let role: ColorRole
  private let pairs: [(pair: ColorPair, required: Double)]

  init(theme: Theme, side: Appearance, role: ColorRole) {
    (scheme, self.role) = (theme[side], role)
    pairs = ColorPair.checked(tones: scheme.tones).compactMap { pair in
      guard pair.foreground == role || pair.background == role else { return nil }
      return pair.requiredRatio(at: theme.level).map { (pair, $0) }
    }
  }

  func passes(_ color: Color) -> Bool {
    pairs.allSatisfy { pair, required in
      let other = pair.foreground == role ? pair.background : pair.foreground
      guard other == pair.foreground, other.source != nil, scheme.origin(of: other) != .written
      else {
        return color.contrast(with: scheme[other]) >= required
      }
      // A companion that is not written moves as far as black or white to stay readable.
      return max(color.contrast(with: .black), color.contrast(with: .white)) >= required
    }
  }
}
