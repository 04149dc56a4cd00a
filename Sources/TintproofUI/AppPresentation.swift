/// How much of the terminal an ``App`` takes.
///
/// ```swift
/// struct Status: App {
///   static let presentation: AppPresentation = .inline
///
///   var body: some View { Spinner("Waiting for the deploy") }
/// }
/// ```
public struct AppPresentation: Hashable, Sendable {
  let isInline: Bool
  let usesMouse: Bool

  /// The whole window. What the terminal showed before comes back when the app ends.
  public static let fullScreen: AppPresentation = AppPresentation(isInline: false, usesMouse: true)

  /// The rows under the cursor that the content needs. The mouse stays with the terminal.
  public static let inline: AppPresentation = .inline(usesMouse: false)

  /// Like ``inline``. If `usesMouse` is true, clicks and the wheel go to the app, and the terminal
  /// cannot use them to select text or to scroll back.
  public static func inline(usesMouse: Bool) -> AppPresentation {
    AppPresentation(isInline: true, usesMouse: usesMouse)
  }
}
