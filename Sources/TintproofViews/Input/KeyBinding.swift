/// Keys, what they do, and the words that the hint bar and the help show for them.
public struct KeyBinding {
  /// The keys. Any of them runs the action.
  public var keys: [Key]
  /// A word or two, such as `save`. A binding without one is never listed.
  public var label: String?
  /// Whether the hint bar shows it, as well as the help.
  public var isHint: Bool
  /// What the keys do, or `nil` for keys that are only listed here and handled elsewhere.
  public var action: (@MainActor () -> Void)?

  /// Creates a binding.
  public init(
    _ keys: [Key], _ label: String? = nil, isHint: Bool = true,
    action: (@MainActor () -> Void)? = nil
  ) {
    self.keys = keys
    self.label = label
    self.isHint = isHint
    self.action = action
  }

  func hasSameHint(as other: KeyBinding) -> Bool {
    keys == other.keys && label == other.label && isHint == other.isHint
  }
}
