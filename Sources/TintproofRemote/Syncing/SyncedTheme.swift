import Tintproof

/// A tenant's theme that has passed every check.
public struct SyncedTheme: Hashable, Sendable {
  /// The theme. Its id is the tenant's, with `-tenant` after it if a built-in theme has that id.
  public let theme: Theme
  /// The serial that it was published with.
  public let serial: Int
  /// Whether the cache did not have this publication before.
  public let isNew: Bool
}
