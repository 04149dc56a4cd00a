/// The colours that another program asked for, which no validator has checked.
///
/// They are never drawn as they are: a ``ProgramPalette`` makes them readable first.
package struct RawColors: Hashable, Sendable, BitwiseCopyable {
  package enum Value: Hashable, Sendable, BitwiseCopyable {
    /// An entry of the 256-colour palette. The theme gives the first 16.
    case indexed(UInt8)
    case rgb(Color)
  }

  /// Nil for the theme's text.
  package var foreground: Value?
  /// Nil for the ground that the text is drawn on.
  package var background: Value?
  package var isDim: Bool

  package init(foreground: Value?, background: Value?, isDim: Bool) {
    self.foreground = foreground
    self.background = background
    self.isDim = isDim
  }
}

/// Turns another program's colours into pairs that pass, for one mode of a theme.
package struct ProgramPalette {
  /// How far dim text is blended into its background, before it is made readable.
  private static let dimming: Double = 0.3

  private let ansi: [Color]
  private let level: ContrastLevel

  package init(theme: Theme, appearance: Appearance) {
    ansi = theme.ansiPalette(for: appearance)
    level = theme.level
  }

  /// The background to draw. At AAA no text passes on a medium colour, so such a one moves.
  package func background(_ value: RawColors.Value) -> Color {
    color(of: value).nearestFillWithPassingLabel(at: level)
  }

  /// The same with 256 colours.
  package func backgroundIndex(_ value: RawColors.Value) -> UInt8 {
    let wanted = color(of: value)
    return IndexChoice(nearestTo: wanted, for: .brand, where: { $0.entry.takesText(at: level) })
      .entry.index
  }

  /// The nearest colour with the foreground's hue that passes on `background`.
  ///
  /// - Parameter text: The foreground to start from if the program asked for none.
  package func foreground(of raw: RawColors, text: Color, on background: Color) -> Color {
    let requirement = ContrastRequirement(level.textRatio, on: background)
    return requirement.nearest(to: wanted(raw, text: text, on: background))
      ?? requirement.bestExtreme
  }

  /// The same with 256 colours.
  package func foregroundIndex(of raw: RawColors, text: Color, on background: Color) -> UInt8 {
    let requirement = ContrastRequirement(level.textRatio, on: background)
    guard requirement.isMet(by: requirement.bestExtreme) else {
      return requirement.bestExtreme.nearestXtermIndex
    }
    let wanted = wanted(raw, text: text, on: background)
    return IndexChoice(
      nearestTo: wanted, for: .brand,
      where: { requirement.isMet(by: Color(xtermIndex: $0.entry.index)) }
    ).entry.index
  }

  private func wanted(_ raw: RawColors, text: Color, on background: Color) -> Color {
    let color = raw.foreground.map(color(of:)) ?? text
    return raw.isDim ? color.mixed(with: background, by: Self.dimming) : color
  }

  private func color(of value: RawColors.Value) -> Color {
    switch value {
    case .indexed(let index) where Int(index) < ansi.count: ansi[Int(index)]
    case .indexed(let index): Color(xtermIndex: index)
    case .rgb(let color): color
    }
  }
}
