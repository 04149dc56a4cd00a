import Tintproof
import TintproofComponents
import TintproofSystem
import TintproofTerminal
import TintproofViews

extension View {
  /// Shows the view on the whole terminal, and returns when the app quits.
  ///
  /// The terminal is restored on every way out. Ctrl-C ends the program unless a view uses it.
  /// With `TINTPROOF_PLAIN=1`, a view that holds a form is asked line by line instead: see
  /// ``runPlain(on:store:options:)``.
  ///
  /// - Throws: An error that says why the terminal cannot be used, or that it was closed.
  public func run(store: ThemeStore = ThemeStore(), options: ViewOptions = ViewOptions())
    async throws
  {
    try await run(store: store, options: options, preventingInterrupt: { false })
  }

  /// - Parameter preventingInterrupt: Called for Ctrl-C. True keeps the program running.
  package func run(
    store: ThemeStore, options: ViewOptions, preventingInterrupt: @escaping @MainActor () -> Bool
  ) async throws {
    store.applyOverrides(from: .current)
    let environment = ProcessEnvironment.current
    let options = options.completed(from: environment)
    let plain =
      environment["TINTPROOF_PLAIN"] == "1"
      ? PlainSession(self, store: store, options: options) : nil
    let host = plain?.host ?? ViewHost(self, size: .zero, store: store, options: options)
    host.preventsInterrupt = preventingInterrupt
    defer { host.close() }
    if try await plain?.run(on: StandardTerminal()) == .finished { return }
    try await store.savingInBackground { try await Terminal().run(host, depth: options.depth) }
  }
}

extension ViewOptions {
  /// These options with the preferences of the person at the terminal filled in.
  func completed(from environment: ProcessEnvironment) -> ViewOptions {
    var options = self
    options.locale =
      locale ?? environment["LC_ALL"] ?? environment["LC_MESSAGES"] ?? environment["LANG"]
    options.density = density ?? environment["TINTPROOF_DENSITY"].flatMap(Density.init)
    options.glyphSet = glyphSet ?? environment["TINTPROOF_GLYPHS"].flatMap(GlyphSet.init)
    options.reducesMotion = reducesMotion ?? (environment["TINTPROOF_MOTION"] == "reduced")
    return options
  }
}
