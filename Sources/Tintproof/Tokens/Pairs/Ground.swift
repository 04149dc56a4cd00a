/// Something to draw on.
public enum Ground: Sendable, Hashable, BitwiseCopyable {
  /// A surface, which takes any ink or stroke.
  case surface(Surface)
  /// A tone's fill, on which everything is drawn in the tone's label.
  case fill(Tone)
  /// The selection, on which everything is drawn in `onSelection`.
  case selection

  /// The role that gives it its colour.
  public var role: ColorRole {
    switch self {
    case .surface(let surface): surface.role
    case .fill(let tone): tone.fill
    case .selection: .selection
    }
  }

  /// The only foreground that is checked on this ground, if it has just one.
  var label: ColorRole? {
    switch self {
    case .surface: nil
    case .fill(let tone): tone.label
    case .selection: .onSelection
    }
  }
}
