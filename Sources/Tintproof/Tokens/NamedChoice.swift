/// One of a few choices, which files and flags name by its raw value.
///
/// Later versions may add choices, so these types are structs, and a `switch` needs a `default`.
public protocol NamedChoice: RawRepresentable<String>, CaseIterable, Hashable, Sendable,
  CustomStringConvertible
{}

extension NamedChoice {
  /// The choice with exactly this name, if there is one.
  public init?(rawValue: String) {
    guard let choice = Self.allCases.first(where: { $0.rawValue == rawValue }) else { return nil }
    self = choice
  }

  /// The raw value.
  public var description: String { rawValue }
}
