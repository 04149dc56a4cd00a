extension SchemeRepair {
  /// Makes a label pass on its fill, moving the fill only if the label alone cannot do it.
  mutating func mend(label: ColorRole, on fill: ColorRole) throws(RepairError) {
    guard !passes(label) else { return }
    let why = "was " + shortfall(of: label)
    if kept.contains(label) || !scheme[fill].takesLabel(at: level) {
      try makeRoom(for: label, on: fill)
    }
    guard !passes(label), let requirement = scheme.requirement(for: label) else { return }
    move(label, to: requirement.nearest(to: scheme[label]) ?? requirement.bestExtreme, because: why)
  }

  private mutating func makeRoom(for label: ColorRole, on fill: ColorRole) throws(RepairError) {
    let (color, isKept) = (scheme[fill], kept.contains(label))
    let cause =
      isKept
      ? "\(label) is \(shortfall(of: label))"
      : "no label passes on it; \(level.demand(level.textRatio))"
    // A label that has to turn from light to dark counts against that way out.
    func cost(_ plan: (ink: Color, fill: Color)) -> Double {
      plan.fill.distance(to: color) + (isWritten(label) ? plan.ink.distance(to: scheme[label]) : 0)
    }
    let plans = (isKept ? [scheme[label]] : [.white, .black]).compactMap { ink in
      ContrastRequirement(level.textRatio, on: ink).nearest(to: color).map { (ink: ink, fill: $0) }
    }
    guard !kept.contains(fill) else {
      throw error(keeping: isKept ? [fill, label] : [fill], cause)
    }
    guard let best = plans.min(by: { cost($0) < cost($1) }) else {
      throw error(keeping: [label], "it passes on no fill; \(level.demand(level.textRatio))")
    }
    move(fill, to: best.fill, because: isKept ? "the kept " + cause : cause)
  }
}
