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
