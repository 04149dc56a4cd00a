/// The forms that components take.
public struct ComponentOptions: Sendable, Hashable {
  /// The ends of buttons.
  public var buttonShape: ButtonShape = .block
  /// How a text field is set off.
  public var fieldStyle: FieldStyle = .outlined
  /// How a card is set off.
  public var cardStyle: CardStyle = .outlined
  /// The bar of a progress view.
  public var progressStyle: ProgressStyle = .line
}

/// The ends of a button.
public enum ButtonShape: String, Sendable, CaseIterable {
  /// Square ends.
  case block
  /// Rounded ends.
  case pill
  /// `[ Save ]`
  case bracket
}

/// How a text field is set off from its surface.
public enum FieldStyle: String, Sendable, CaseIterable {
  /// A box around it.
  case outlined
  /// A raised ground.
  case filled
  /// A line beneath it.
  case underlined
}

/// How a card is set off from the page.
public enum CardStyle: String, Sendable, CaseIterable {
  /// A box around it.
  case outlined
  /// A ground of its own.
  case filled
}

/// The bar of a progress view.
public enum ProgressStyle: String, Sendable, CaseIterable {
  /// A thin line.
  case line
  /// A solid bar.
  case block
  /// A row of separate marks.
  case segments
}
