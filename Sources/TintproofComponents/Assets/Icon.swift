import Tintproof
import TintproofViews

/// A one-cell symbol that is named for its meaning, with a glyph for each of the three glyph sets.
///
/// An icon is a view, and takes the ink of the text around it. A theme can replace one by name.
///
/// ```swift
/// HStack { Icon.success.foreground(.tone(.success)); Text("Deployed") }
/// ```
public struct Icon: Hashable, Sendable {
  /// The key under `icons` in a theme file.
  public let name: String

  private let nerdFont: Character?
  private let unicode: Character?
  private let ascii: Character

  /// Creates an icon. A missing glyph falls back from Nerd Font to Unicode, and then to ASCII.
  public init(
    _ name: String, nerdFont: Character? = nil, unicode: Character? = nil, ascii: Character
  ) {
    self.name = name
    self.nerdFont = nerdFont
    self.unicode = unicode
    self.ascii = ascii
  }

  /// The glyph to draw: the theme's own if the terminal can show it, else that of the glyph set.
  @MainActor
  public func glyph(in environment: EnvironmentValues) -> Character {
    let isASCII = environment.glyphSet == .ascii
    // Components reserve exactly one cell for an icon.
    if let own = environment.theme.icon(named: name), own.cellWidth == 1, own.isASCII || !isASCII {
      return own
    }
    if isASCII { return ascii }
    return (environment.glyphSet == .nerdFont ? nerdFont : nil) ?? unicode ?? ascii
  }
}

extension Icon: CanvasView {
  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: 1, height: 1)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    canvas.draw(mark: glyph(in: context.environment), ink: context.environment.ink)
  }
}

// The Nerd Font glyphs come from the Font Awesome range, whose code points are the same in every
// version.
extension Icon {
  /// A successful result.
  public static let success: Icon = Icon("success", nerdFont: "\u{f00c}", unicode: "✓", ascii: "v")
  /// A warning.
  public static let warning: Icon = Icon("warning", nerdFont: "\u{f071}", unicode: "▲", ascii: "!")
  /// An error.
  public static let error: Icon = Icon("error", nerdFont: "\u{f00d}", unicode: "✗", ascii: "x")
  /// Information.
  public static let info: Icon = Icon("info", nerdFont: "\u{f129}", unicode: "◆", ascii: "i")
  /// A ticked box.
  public static let check: Icon = Icon("check", nerdFont: "\u{f00c}", unicode: "✓", ascii: "x")
  /// Dismiss or remove.
  public static let close: Icon = Icon("close", nerdFont: "\u{f00d}", unicode: "×", ascii: "x")
  /// Create or add.
  public static let add: Icon = Icon("add", nerdFont: "\u{f067}", unicode: "+", ascii: "+")
  /// Remove or decrease.
  public static let remove: Icon = Icon("remove", nerdFont: "\u{f068}", unicode: "−", ascii: "-")
  /// Search.
  public static let search: Icon = Icon("search", nerdFont: "\u{f002}", unicode: "/", ascii: "/")
  /// Edit.
  public static let edit: Icon = Icon("edit", nerdFont: "\u{f040}", unicode: "✎", ascii: "e")
  /// Refresh or reload.
  public static let refresh: Icon = Icon("refresh", nerdFont: "\u{f021}", unicode: "↻", ascii: "@")
  /// Preferences.
  public static let settings: Icon = Icon(
    "settings", nerdFont: "\u{f013}", unicode: "≡", ascii: "=")
  /// A favourite.
  public static let star: Icon = Icon("star", nerdFont: "\u{f005}", unicode: "★", ascii: "*")
  /// A plain marker.
  public static let dot: Icon = Icon("dot", nerdFont: "\u{f111}", unicode: "●", ascii: "*")
  /// More actions.
  public static let more: Icon = Icon("more", nerdFont: "\u{f141}", unicode: "…", ascii: "~")
  /// A link that opens outside the app.
  public static let external: Icon = Icon(
    "external", nerdFont: "\u{f08e}", unicode: "↗", ascii: "^")
  /// A date.
  public static let calendar: Icon = Icon(
    "calendar", nerdFont: "\u{f073}", unicode: "▦", ascii: "#")
  /// An arrow that points up.
  public static let arrowUp: Icon = Icon("arrowUp", nerdFont: "\u{f062}", unicode: "↑", ascii: "^")
  /// An arrow that points down.
  public static let arrowDown: Icon = Icon(
    "arrowDown", nerdFont: "\u{f063}", unicode: "↓", ascii: "v")
  /// An arrow that points left, or back.
  public static let arrowLeft: Icon = Icon(
    "arrowLeft", nerdFont: "\u{f060}", unicode: "←", ascii: "<")
  /// An arrow that points right, or forward.
  public static let arrowRight: Icon = Icon(
    "arrowRight", nerdFont: "\u{f061}", unicode: "→", ascii: ">")
  /// A collapsed item that can be expanded.
  public static let collapsed: Icon = Icon(
    "collapsed", nerdFont: "\u{f0da}", unicode: "▸", ascii: ">")
  /// An expanded item, or a control that opens a list below it.
  public static let expanded: Icon = Icon(
    "expanded", nerdFont: "\u{f0d7}", unicode: "▾", ascii: "v")

  /// Every icon of the kit.
  public static let all: [Icon] = [
    .success, .warning, .error, .info, .check, .close, .add, .remove, .search, .edit, .refresh,
    .settings, .star, .dot, .more, .external, .calendar, .arrowUp, .arrowDown, .arrowLeft,
    .arrowRight, .collapsed, .expanded,
  ]

  /// The icon that identifies a status tone without colour, or `nil` if `tone` is not a status.
  public init?(status tone: Tone) {
    switch tone {
    case .success: self = .success
    case .warning: self = .warning
    case .error: self = .error
    case .info: self = .info
    default: return nil
    }
  }
}

extension EnvironmentValues {
  /// The columns of an icon and the gap after it.
  var iconWidth: Int { 1 + metrics.iconGap }
}
