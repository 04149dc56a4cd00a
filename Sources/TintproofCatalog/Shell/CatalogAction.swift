import TintproofUI

/// Something that the catalog can do. The command palette lists it, and its keys are in the help.
@_spi(Package)
public struct CatalogAction {
  let title: String
  let keys: [Key]
  let label: String?
  let isHint: Bool
  let run: @MainActor () -> Void

  /// Creates an action.
  ///
  /// - Parameters:
  ///   - title: Its name in the command palette.
  ///   - keys: The keys that run it, if any.
  ///   - label: A word or two for the help.
  ///   - isHint: Whether the hint bar shows it too.
  ///   - run: What it does.
  public init(
    _ title: String, keys: [Key] = [], label: String? = nil, isHint: Bool = false,
    run: @escaping @MainActor () -> Void
  ) {
    (self.title, self.keys, self.label, self.isHint, self.run) = (title, keys, label, isHint, run)
  }

  var binding: KeyBinding { KeyBinding(keys, label, isHint: isHint, action: run) }

  @MainActor
  func command(in group: String) -> Command {
    Command(title, group: group, shortcut: keys.first?.description ?? "", action: run)
  }
}
