import TintproofUI

/// An inline app in a window, with no terminal behind it.
@MainActor
final class InlineScreen {
  let host: ViewHost

  /// - Parameter background: What the terminal reports, or `nil` if it does not answer.
  init(
    _ view: some View, width: Int = 40, height: Int = 12, background: Color? = .white,
    depth: ColorDepth = .truecolor, store: ThemeStore = ThemeStore()
  ) {
    host = ViewHost(view, size: .zero, store: store, placement: .inline)
    var display = Display(size: Size(width: width, height: height), depth: depth)
    display.scheme = background.map(TerminalScheme.init(reporting:))
    display.appearance = display.scheme?.appearance ?? .light
    host.display = display
    _ = host.frame()
  }

  var frame: Frame { host.frame() }
  var lines: [String] { frame.trimmedLines }

  func press(_ keys: Key...) {
    for key in keys { host.handle(.key(key)) }
  }

  /// The pages that have been printed since the last call.
  func takePrinted() -> [Frame] {
    host.takeRequests().compactMap { if case .print(let page) = $0 { page } else { nil } }
  }
}

extension TerminalScheme {
  init(reporting background: Color) {
    let isLight = Appearance(background: background) == .light
    self.init(background: background, foreground: isLight ? .black : .white)
  }
}

extension Frame {
  var trimmedLines: [String] {
    text.split(separator: "\n", omittingEmptySubsequences: false).dropLast().map(String.init)
  }
}
