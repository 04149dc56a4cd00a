extension SchemeRepair {
  /// The OKLab distance at which one surface shows against another.
  private static let surfaceStep: Double = 0.035

  /// The cheapest way to pass with all surfaces light or all dark. Written ones move only if
  /// moving the inherited ones is not enough.
  func withMovedSurfaces() -> SchemeRepair? {
    let fixed = Surface.roles.filter(kept.contains)
    let authored = Surface.roles.filter { isWritten($0) || kept.contains($0) }
    for held in [authored, fixed] {
      let plans = [Color.black, .white].compactMap {
        placingSurfaces(for: $0, holding: held)?.withMendedInks()
      }
      if let best = plans.min(by: { $0.cost < $1.cost }) { return best }
    }
    return nil
  }

  var surfacesError: RepairError {
    let keptInks = inks.filter(kept.contains)
    let cause =
      keptInks.first { !passes($0) }.map { "\($0) is \(shortfall(of: $0))" }
      ?? "no text can be read there; \(level.demand(level.textRatio))"
    return error(keeping: Surface.roles.filter(kept.contains) + keptInks, cause)
  }

  /// How much of the screen changes, and how far. What the author wrote counts for more.
  private var cost: Double {
    (Surface.roles + [.text]).reduce(0) { sum, role in
      sum + scheme[role].distance(to: original[role]) * (isWritten(role) ? 3 : 1)
    }
  }

  /// - Parameter ink: Black or white, which must pass on every surface.
  private func placingSurfaces(for ink: Color, holding held: [ColorRole]) -> SchemeRepair? {
    guard held.allSatisfy({ scheme[$0].contrast(with: ink) >= level.textRatio }) else { return nil }
    let keptInks = inks.filter(kept.contains)
    let roomy = ContrastRequirement(level.textRatio * Self.headroom, on: ink)
    let needs =
      [roomy]
      + keptInks.map { ContrastRequirement($0.requiredRatio(at: level) ?? 1, on: scheme[$0]) }
    func suits(_ color: Color) -> Bool { needs.allSatisfy { $0.isMet(by: color) } }

    var repair = self
    var placed = Surface.roles.filter { held.contains($0) || suits(scheme[$0]) }
    let anchor = placed.first(where: isWritten)
    // The one nearest to the ink takes the edge and the rest go past it, which keeps their order.
    let moving = Surface.roles.filter { !placed.contains($0) }
      .sorted { scheme[$0].contrast(with: ink) < scheme[$1].contrast(with: ink) }
    let why =
      keptInks.first { !passes($0) }.map { "the kept \($0) is \(shortfall(of: $0))" }
      ?? "no text passed on all three surfaces, which are now \(ink == .white ? "dark" : "light")"
    for role in moving {
      let ideal =
        anchor.flatMap { isWritten(role) ? nil : shade(for: role, beside: $0) }
        ?? OKLab(roomy.nearest(to: scheme[role]) ?? scheme[role])
      let apart = ideal.nearestShade { suits($0) && repair.keepsApart($0, as: role, from: placed) }
      guard let color = apart ?? ideal.nearestShade(where: suits) else { return nil }
      repair.move(role, to: color, because: why)
      placed.append(role)
    }
    return repair
  }

  /// An inherited surface belongs with the written one, in its tint and a step or two from it.
  private func shade(for role: ColorRole, beside anchor: ColorRole) -> OKLab {
    let steps = Double(role.index - anchor.index)
    var shade = OKLab(scheme[anchor])
    shade.lightness += steps * (Self.surfaceStep + 0.005)  // Rounding must not undo the step.
    return shade
  }

  private func keepsApart(_ color: Color, as role: ColorRole, from others: [ColorRole]) -> Bool {
    others.allSatisfy {
      color.distance(to: scheme[$0])
        >= min(original[role].distance(to: original[$0]), Self.surfaceStep)
    }
  }
}

extension OKLab {
  /// The colour of this hue, nearest in lightness, that is acceptable.
  fileprivate func nearestShade(where isAcceptable: (Color) -> Bool) -> Color? {
    let steps = 200
    for step in 0...2 * steps {
      let offset = Double((step + 1) / 2) / Double(step.isMultiple(of: 2) ? -steps : steps)
      let wanted = lightness.clamped(to: 0...1) + offset
      // One step past each end, so that black and white themselves are tried.
      guard abs(wanted - 0.5) <= 0.5 + 1 / Double(steps) else { continue }
      let color = Color(clipping: withLightness(wanted.clamped(to: 0...1)).linear)
      if isAcceptable(color) { return color }
    }
    return nil
  }
}
