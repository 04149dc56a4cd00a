import TintproofUI

/// Roles with their colours, and where each colour comes from.
struct RoleTable: View {
  private let roles: [ColorRole]
  private let others: [ColorRole]

  @Environment(\.colors) private var colors: ColorScheme
  @Environment(\.paintsSurfaces) private var paintsSurfaces: Bool

  /// - Parameter others: The roles of a table whose columns should line up with these.
  init(roles: [ColorRole], alignedWith others: [ColorRole] = []) {
    self.roles = roles
    self.others = others
  }

  init(_ group: ColorRole.Group) {
    self.init(roles: ColorRole.builtIn.filter { $0.group == group })
  }

  var body: some View {
    TokenGrid(columns: [6, .fill, 7, 9], names: (roles + others).map(\.name)) {
      ForEach(["sample", "role", "value", "origin"], id: \.self) { Text($0).textStyle(.caption) }
      ForEach(roles, id: \.self) { role in
        sample(of: role)
        Text(role.name).lineLimit(1)
        Text("\(colors[role])")
        Text(colors.origin(of: role).rawValue).foreground(.muted)
      }
    }
  }

  /// At 256 colours a background is not drawn in its nearest colour, so its sample is the real thing.
  @ViewBuilder private func sample(of role: ColorRole) -> some View {
    let grounds: [Surface] =
      [.diffAdded, .diffRemoved, .diffAddedStrong, .diffRemovedStrong]
      + colors.tones.map(Surface.tint)
    if paintsSurfaces, let ground = grounds.first(where: { $0.role == role }) {
      Text("").frame(width: .fill, height: 1).background(ground)
    } else {
      Swatch(colors[role])
    }
  }
}
