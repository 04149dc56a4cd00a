import TintproofUI

/// Roles with their colours, and where each colour comes from.
struct RoleTable: View {
  let roles: [ColorRole]

  @Environment(\.colors) private var colors: ColorScheme

  init(roles: [ColorRole]) {
    self.roles = roles
  }

  init(_ group: ColorRole.Group) {
    roles = ColorRole.builtIn.filter { $0.group == group }
  }

  var body: some View {
    Grid(columns: [6, .fill, 7, 9], rowSpacing: Space.none) {
      ForEach(["sample", "role", "value", "origin"], id: \.self) { Text($0).textStyle(.caption) }
      ForEach(roles, id: \.self) { role in
        Swatch(colors[role])
        Text(role.name).lineLimit(1)
        Text("\(colors[role])")
        Text(colors.origin(of: role).rawValue).foreground(.muted)
      }
    }
  }
}
