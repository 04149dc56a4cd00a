import Tintproof
import TintproofRender
import TintproofViews

extension View {
  /// Shows the view under the cursor, as tall as its content, and returns when the app quits.
  ///
  /// Earlier output stays where it is. The view is erased at the end, and what it has printed with
  /// `app.print` or `app.quit(leaving:)` stays.
  ///
  /// With no terminal, only what is printed shows, as plain text. The app then runs for as long as
  /// one of its views has a `task` running.
  ///
  /// ```swift
  /// try await Spinner("Waiting for the deploy").runInline()
  /// ```
  ///
  /// - Parameters:
  ///   - store: Where the theme comes from.
  ///   - options: How the view is shown.
  ///   - usesMouse: Whether clicks and the wheel go to the view. While they do, the terminal cannot
  ///     use them to select text or to scroll back.
  /// - Throws: An error that says why the terminal cannot be used, that it was closed, or that
  ///   the app waits for keys and there is no terminal.
  public func runInline(
    store: ThemeStore = ThemeStore(), options: ViewOptions = ViewOptions(), usesMouse: Bool = false
  ) async throws {
    try await runInline(
      store: store, options: options, usesMouse: usesMouse, preventingInterrupt: { _ in false })
  }

  /// - Parameter preventingInterrupt: Called for Ctrl-C, with the app so that it can quit. True
  ///   keeps the program running.
  package func runInline(
    store: ThemeStore, options: ViewOptions, usesMouse: Bool = false,
    preventingInterrupt: @escaping @MainActor (AppActions) -> Bool
  ) async throws {
    let terminal = StandardTerminal.current
    let options = terminal.prepare(store, options: options)
    let plain =
      terminal.isLineByLine
      ? PlainSession(self, store: store, options: options, inlineWidth: terminal.width) : nil
    let host =
      plain?.host ?? ViewHost(self, size: .zero, store: store, options: options, placement: .inline)
    host.preventsInterrupt = { [unowned host] in preventingInterrupt(host.app) }
    defer { host.close() }
    if try await plain?.run(on: terminal) == .finished { return }
    guard terminal.isInteractive else {
      host.display = Display(size: Size(width: terminal.width, height: 24), depth: .mono)
      // Nobody sees a spinner here, and its animation would cause many frames a second.
      host.options.reducesMotion = true
      return try await host.runUnattended { page in
        try terminal.write(page.text)
      }
    }
    try await store.savingInBackground {
      try await terminal.run(host, depth: options.depth, usesMouse: usesMouse)
    }
  }
}
