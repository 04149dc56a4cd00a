/// Why some text is not a colour, and where.
public struct ColorSyntaxError: Error, Hashable, CustomStringConvertible {
  /// The number of Unicode scalars before the fault.
  public let offset: Int
  /// What is wrong and what to write instead.
  public let message: String

  /// The message, with the position counted from 1.
  public var description: String { "\(message) (at character \(offset + 1))" }
}
