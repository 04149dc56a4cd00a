import TintproofViews

/// Builds the commands of a menu from a closure, with `if` and `for`.
///
/// Each line is a ``Command``, an array of them, a ``Button``, a `Divider` for a separator, or a
/// ``Menu`` for a submenu.
@MainActor
@resultBuilder
public enum CommandBuilder {
  /// Adds a command.
  public static func buildExpression(_ command: Command) -> [Command] { [command] }

  /// Adds several commands.
  public static func buildExpression(_ commands: [Command]) -> [Command] { commands }

  /// Adds a command with the button's title, icon and action.
  public static func buildExpression(_ button: Button) -> [Command] { [button.command] }

  /// Adds a separator.
  public static func buildExpression(_ divider: Divider) -> [Command] { [.separator] }

  /// Adds a submenu.
  public static func buildExpression(_ menu: Menu) -> [Command] { [menu.submenu] }

  /// Rejects other views, with a message that says what to write.
  @available(
    *, unavailable,
    message: "a menu holds commands: write Command(\"Title\") { … }, and 'for' in place of ForEach"
  )
  public static func buildExpression(_ view: some View) -> [Command] { [] }

  /// Joins the lines of a block.
  public static func buildBlock(_ parts: [Command]...) -> [Command] { Array(parts.joined()) }

  /// Supports `if`.
  public static func buildOptional(_ part: [Command]?) -> [Command] { part ?? [] }

  /// Supports the first branch of `if`-`else` and `switch`.
  public static func buildEither(first part: [Command]) -> [Command] { part }

  /// Supports the other branches of `if`-`else` and `switch`.
  public static func buildEither(second part: [Command]) -> [Command] { part }

  /// Supports `for`.
  public static func buildArray(_ parts: [[Command]]) -> [Command] { Array(parts.joined()) }
}
