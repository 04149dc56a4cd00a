import TintproofViews

extension Mouse {
  /// An SGR report: `CSI < button ; column ; row`, then `M`, or `m` for a release.
  init?(sgrReport sequence: ControlSequence) {
    guard let button = sequence[0], let column = sequence[1], let row = sequence[2] else {
      return nil
    }
    self.init(button: button, column: column, row: row, isRelease: sequence.final == "m")
  }

  /// The report of a terminal without SGR mode: three bytes after `CSI M`, each a value plus 32.
  init?(legacyReport bytes: [UInt8]) {
    let values = bytes.map { Int($0) - 32 }
    let isRelease = values[0] & 0b110_0011 == 3
    self.init(
      button: isRelease ? values[0] & ~3 : values[0], column: values[1], row: values[2],
      isRelease: isRelease)
  }

  private init?(button: Int, column: Int, row: Int, isRelease: Bool) {
    let modifierBits = 0b1_1100
    let action: Action
    switch button & ~modifierBits {
    case 0: action = isRelease ? .release : .press
    case 2 where !isRelease: action = .rightClick
    case 32: action = .drag
    case 35: action = .move
    case 64 where !isRelease: action = .scrollUp
    case 65 where !isRelease: action = .scrollDown
    case 66 where !isRelease: action = .scrollLeft
    case 67 where !isRelease: action = .scrollRight
    default: return nil
    }
    self.init(
      action, at: Point(x: max(column, 1) - 1, y: max(row, 1) - 1),
      modifiers: Key.Modifiers(rawValue: UInt8((button & modifierBits) >> 2)))
  }
}
