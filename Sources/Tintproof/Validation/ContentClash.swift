/// A written tint, diff background or chart colour that is hard to tell from another colour. The
/// validator reports it, and a repair takes its suggestion.
struct ContentClash {
  let role: ColorRole
  let rival: ColorRole
  let similarity: PerceivedColor.Similarity
  /// A colour for ``role`` that is apart from all its rivals, and from the suggestions before it.
  let suggestion: Color

  /// Why a repair changes the role.
  var reason: String {
    rival == .background ? "was hard to tell from \(rival)" : "looked like \(rival)"
  }
}

extension ColorScheme {
  /// At most one clash for each written role. Where the surfaces leave no room for a better colour
  /// there is none, since contrast comes first.
  var contentClashes: [ContentClash] {
    var clashes: [ContentClash] = []
    var fixed = self
    for role in content.writtenRoles where role.group != .syntax && passes(role) {
      // Of two written roles, the later one gives way.
      let rivals = rivals(of: role).filter { $0.row < role.row || origin(of: $0) != .written }
      let alike = rivals.lazy.compactMap { rival in
        role.similarity(of: self[role], to: self[rival]).map { (rival, $0) }
      }
      guard let (rival, similarity) = alike.first,
        let color = suggestion(for: role, like: rival, after: fixed)
      else { continue }
      clashes.append(
        ContentClash(role: role, rival: rival, similarity: similarity, suggestion: color))
      fixed[role] = color
    }
    return clashes
  }

  /// The roles that `role` must be told from. Computed ones are left out, since they give way by
  /// themselves; but a computed line does not avoid its changed words.
  private func rivals(of role: ColorRole) -> [ColorRole] {
    func given(_ roles: [ColorRole]) -> [ColorRole] {
      roles.filter { $0 != role && givenColor(of: $0) != nil }
    }
    return switch role {
    case .diffAdded: [.background] + given([.diffRemoved, .diffAddedStrong])
    case .diffRemoved: [.background] + given([.diffAdded, .diffRemovedStrong])
    case .diffAddedStrong: [.background, .diffAdded] + given([.diffRemovedStrong])
    case .diffRemovedStrong: [.background, .diffRemoved] + given([.diffAddedStrong])
    default: role.group == .charts ? given(ColorRole.chartSeries) : [.background]
    }
  }

  /// The nearest shade of the role that is apart from its rivals, both as they are here and as they
  /// are in `fixed`. A colour that merely repeats its rival has no hue of its own to keep, so the
  /// computed colour is tried first.
  private func suggestion(for role: ColorRole, like rival: ColorRole, after fixed: ColorScheme)
    -> Color?
  {
    let avoided = Set(rivals(of: role).flatMap { [self[$0], fixed[$0]] })
    let requirement = requirement(for: role)
    func shade(of start: Color) -> Color? {
      let origin = OKLab(start)
      return origin.nearestShade { color in
        (requirement?.isMet(by: color) ?? color.hasPassingLabel(at: level))
          && OKLab(color).isAsColorful(as: origin)
          && avoided.allSatisfy { role.similarity(of: color, to: $0) == nil }
      }
    }
    var unwritten = fixed
    unwritten.content.removeAll { $0 == role }
    return self[role].distance(to: self[rival]) < Self.noticeableDistance / 2
      ? shade(of: unwritten[role]) ?? shade(of: self[role])
      : shade(of: self[role]) ?? shade(of: unwritten[role])
  }
}

extension ColorRole {
  /// The OKLab distance that a tint, a diff background or a series keeps from its rivals.
  var contentDistance: Double {
    group == .charts ? ChartPalette.leastDistance : ColorScheme.groundDistance
  }

  /// A series has only its colour, so every vision counts. A diff also has its gutter.
  fileprivate func similarity(of color: Color, to other: Color) -> PerceivedColor.Similarity? {
    let visions: [ColorVision?] = group == .charts ? [nil, .deutan, .protan, .tritan] : [nil]
    for vision in visions {
      let distance = (vision.map(color.simulating) ?? color)
        .distance(to: vision.map(other.simulating) ?? other)
      if distance < contentDistance { return (vision, distance) }
    }
    return nil
  }
}
