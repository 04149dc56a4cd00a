extension Comparable {
  /// The nearest value in `range`; its lower bound for NaN.
  func clamped(to range: ClosedRange<Self>) -> Self {
    self > range.upperBound ? range.upperBound : self > range.lowerBound ? self : range.lowerBound
  }
}
