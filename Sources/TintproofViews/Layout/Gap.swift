import Tintproof

/// The distance between the views of a container.
enum Gap {
  /// A step of the theme's scale, which follows the density.
  case step(Space)
  /// An exact number of columns or rows.
  case cells(Int)

  @MainActor
  func length(along axis: Axis, in environment: EnvironmentValues) -> Int {
    switch self {
    case .step(let space):
      axis == .horizontal ? environment.columns(space) : environment.rows(space)
    case .cells(let count): min(max(count, 0), Size.unbounded)
    }
  }
}
