import Tintproof

// Nerd Font glyphs are from its Font Awesome range, which every version keeps in place.
extension Icon {
  /// Something went well.
  public static let success: Icon = Icon("success", nerdFont: "\u{f00c}", unicode: "✓", ascii: "v")
  /// Something needs care.
  public static let warning: Icon = Icon("warning", nerdFont: "\u{f071}", unicode: "▲", ascii: "!")
  /// Something failed.
  public static let error: Icon = Icon("error", nerdFont: "\u{f00d}", unicode: "✗", ascii: "x")
  /// Something worth knowing.
  public static let info: Icon = Icon("info", nerdFont: "\u{f129}", unicode: "◆", ascii: "i")
  /// A ticked box.
  public static let check: Icon = Icon("check", nerdFont: "\u{f00c}", unicode: "✓", ascii: "x")
  /// Dismiss or remove.
  public static let close: Icon = Icon("close", nerdFont: "\u{f00d}", unicode: "×", ascii: "x")
  /// Make or add.
  public static let add: Icon = Icon("add", nerdFont: "\u{f067}", unicode: "+", ascii: "+")
  /// Take away.
  public static let remove: Icon = Icon("remove", nerdFont: "\u{f068}", unicode: "−", ascii: "-")
  /// Look for.
  public static let search: Icon = Icon("search", nerdFont: "\u{f002}", unicode: "/", ascii: "/")
  /// Change.
  public static let edit: Icon = Icon("edit", nerdFont: "\u{f040}", unicode: "✎", ascii: "e")
  /// Load again.
  public static let refresh: Icon = Icon("refresh", nerdFont: "\u{f021}", unicode: "↻", ascii: "@")
  /// Preferences.
  public static let settings: Icon = Icon(
    "settings", nerdFont: "\u{f013}", unicode: "≡", ascii: "=")
  /// A favourite.
  public static let star: Icon = Icon("star", nerdFont: "\u{f005}", unicode: "★", ascii: "*")
  /// A plain marker.
  public static let dot: Icon = Icon("dot", nerdFont: "\u{f111}", unicode: "●", ascii: "*")
  /// Further actions.
  public static let more: Icon = Icon("more", nerdFont: "\u{f141}", unicode: "…", ascii: "~")
  /// Opens somewhere else.
  public static let external: Icon = Icon(
    "external", nerdFont: "\u{f08e}", unicode: "↗", ascii: "^")
  /// A date.
  public static let calendar: Icon = Icon(
    "calendar", nerdFont: "\u{f073}", unicode: "▦", ascii: "#")
  /// Upwards.
  public static let arrowUp: Icon = Icon("arrowUp", nerdFont: "\u{f062}", unicode: "↑", ascii: "^")
  /// Downwards.
  public static let arrowDown: Icon = Icon(
    "arrowDown", nerdFont: "\u{f063}", unicode: "↓", ascii: "v")
  /// Back.
  public static let arrowLeft: Icon = Icon(
    "arrowLeft", nerdFont: "\u{f060}", unicode: "←", ascii: "<")
  /// Onwards.
  public static let arrowRight: Icon = Icon(
    "arrowRight", nerdFont: "\u{f061}", unicode: "→", ascii: ">")
  /// Closed, with more inside.
  public static let collapsed: Icon = Icon(
    "collapsed", nerdFont: "\u{f0da}", unicode: "▸", ascii: ">")
  /// Open, or opens downwards.
  public static let expanded: Icon = Icon(
    "expanded", nerdFont: "\u{f0d7}", unicode: "▾", ascii: "v")

  /// Every icon of the kit.
  public static let all: [Icon] = [
    .success, .warning, .error, .info, .check, .close, .add, .remove, .search, .edit, .refresh,
    .settings, .star, .dot, .more, .external, .calendar, .arrowUp, .arrowDown, .arrowLeft,
    .arrowRight, .collapsed, .expanded,
  ]

  /// The icon that tells a status apart without its colour, or `nil` for a tone that is no status.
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
