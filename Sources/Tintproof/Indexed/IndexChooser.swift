struct IndexChooser {
  let scheme: ColorScheme
  let level: ContrastLevel

  mutating func index(of role: ColorRole) -> UInt8 { scheme[role].nearestXtermIndex }

  mutating func indexesOnSurfaces(of role: ColorRole) -> [UInt8] {
    Array(repeating: index(of: role), count: 3)
  }
}
