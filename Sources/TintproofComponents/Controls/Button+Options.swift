extension Button {
  /// How much attention a button asks for.
  public struct Variant: Hashable, Sendable, CaseIterable, CustomStringConvertible {
    /// The name, such as `primary`.
    public let description: String

    /// The main action, filled with the brand colour.
    public static let primary: Variant = Variant(description: "primary")
    /// Any other action.
    public static let secondary: Variant = Variant(description: "secondary")
    /// An action that loses something.
    public static let destructive: Variant = Variant(description: "destructive")
    /// A minor action that looks like a link.
    public static let plain: Variant = Variant(description: "plain")

    /// Every variant. A later version may add more.
    public static let allCases: [Variant] = [.primary, .secondary, .destructive, .plain]
  }

  /// How much room a button takes.
  public struct ControlSize: Hashable, Sendable, CaseIterable, CustomStringConvertible {
    /// The name, such as `small`.
    public let description: String

    /// One row, with a cell at each side of the title.
    public static let small: ControlSize = ControlSize(description: "small")
    /// One row, with two cells at each side.
    public static let medium: ControlSize = ControlSize(description: "medium")
    /// Three rows.
    public static let large: ControlSize = ControlSize(description: "large")

    /// Every size. A later version may add more.
    public static let allCases: [ControlSize] = [.small, .medium, .large]
  }
}
