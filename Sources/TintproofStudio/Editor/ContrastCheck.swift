import TintproofUI

/// Checks whether all of a role's pairs would have enough contrast if it had another colour.
///
/// No pair can fail on a tint or a diff background. For those, it checks that body text would be
/// drawn without being adjusted.
struct ContrastCheck {
  private let scheme: ColorScheme
  private let role: ColorRole
  private let pairs: [(pair: ColorPair, required: Double)]

  init(_ role: ColorRole, in scheme: ColorScheme, level: ContrastLevel) {
    self.scheme = scheme
    self.role = role
    // A syntax or chart role is validated only once it is written, and moving a slider writes it.
    let roles = scheme.checkedRoles.filter { $0 != role } + [role]
    let candidates =
      scheme.ground(of: role).map { [ColorPair(Ink.text, on: .surface($0))] }
      ?? ColorPair.validated(roles: roles)
    pairs = candidates.compactMap { pair in
      guard pair.foreground == role || pair.background == role else { return nil }
      return pair.requiredRatio(at: level).map { (pair, $0) }
    }
  }

  func passes(_ color: Color) -> Bool {
    pairs.allSatisfy { pair, required in
      let other = pair.foreground == role ? pair.background : pair.foreground
      guard other == pair.foreground, other.source != nil, scheme.origin(of: other) != .written
      else {
        return color.contrast(with: scheme[other]) >= required
      }
      // The other role is computed from this one, and can go as far as black or white to pass.
      return max(color.contrast(with: .black), color.contrast(with: .white)) >= required
    }
  }
}
