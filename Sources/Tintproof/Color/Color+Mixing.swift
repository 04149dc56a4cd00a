extension Color {
  /// The colour `amount` of the way to `other`, in OKLab.
  package func mixed(with other: Color, by amount: Double) -> Color {
    let (from, to) = (OKLab(self), OKLab(other))
    let mix = OKLab(
      lightness: from.lightness + (to.lightness - from.lightness) * amount,
      a: from.a + (to.a - from.a) * amount, b: from.b + (to.b - from.b) * amount)
    return Color(clipping: mix.linear)
  }
}
