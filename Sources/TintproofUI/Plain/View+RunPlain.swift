import Tintproof
@_spi(Package) import TintproofComponents
import TintproofSystem
import TintproofViews

extension View {
  /// Asks the first `Form` in the view one line at a time, with no escape sequences, and sends it.
  /// This suits screen readers and pipes.
  ///
  /// It waits while the form's submit button is loading, asks again about any error that the app
  /// then sets, and goes on to a form that takes this one's place. A `FilePicker` is asked even
  /// outside a form. A `PromptEditor` is asked for one message after another, until the input ends.
  ///
  /// - Throws: `PlainFormError` if there is nothing to ask or the input ends in a form, or an error
  ///   of `console`.
  public func runPlain(
    on console: PlainConsole = .standard, store: ThemeStore = ThemeStore(),
    options: ViewOptions = ViewOptions()
  ) async throws {
    let session = PlainSession(self, store: store, options: options.completed(from: .current))
    defer { session.host.close() }
    let ending: PlainSession.Ending =
      console.isStandard
      ? try await session.run(on: StandardTerminal.current)
      : try await session.run(on: PlainLines(console))
    if ending == .nothingToAsk { throw PlainFormError.noForm }
  }
}
