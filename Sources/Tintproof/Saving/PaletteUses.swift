/// Which roles and ANSI colours lead to each palette entry of a loaded theme.
struct PaletteUses {
  private typealias Use = (side: Appearance, role: ColorRole)

  private let lineage: Lineage?
  private var roles: [String: [Use]] = [:]
  private var ansiNames: Set<String> = []

  init(_ theme: Theme) {
    lineage = theme.provenance.lineage
    for side in Appearance.allCases {
      for role in theme[side].roles {
        for name in names(behind: role, in: side) { roles[name, default: []].append((side, role)) }
      }
      for expression in lineage?.ansi(of: side) ?? [] {
        ansiNames.formUnion(lineage?.aliasedNames(from: expression) ?? [])
      }
    }
  }

  /// The entries that a role's alias goes through, from the one that it names.
  func names(behind role: ColorRole, in side: Appearance) -> [String] {
    lineage.map { $0.aliasedNames(from: $0.expression(of: role, in: side)) } ?? []
  }

  /// Whether a repair gives every use of an entry this colour. It never changes an ANSI colour.
  func allWant(_ color: Color, from name: String, in repair: Repair) -> Bool {
    !ansiNames.contains(name)
      && roles[name, default: []].allSatisfy { repair.theme[$0.side][$0.role] == color }
  }
}
