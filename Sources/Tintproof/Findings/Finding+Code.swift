extension Finding {
  /// A kind of finding. Its raw value is stable, so scripts may depend on it.
  public struct Code: Hashable, Sendable, CustomStringConvertible {
    /// The name in reports, such as `contrast`.
    public let rawValue: String
    /// One sentence on what the code means.
    public let summary: String

    package init(_ rawValue: String, summary: String) {
      self.rawValue = rawValue
      self.summary = summary
    }

    /// The raw value.
    public var description: String { rawValue }
  }
}

extension Finding.Code {
  /// A pair of colours is under its ratio.
  public static let contrast: Self = Self(
    "contrast", summary: "A pair of colours is under its ratio.")
  /// No colour can be read on all three surfaces.
  public static let surfaces: Self = Self(
    "surfaces", summary: "No colour can be read on all three surfaces.")
  /// Two status tones look alike, or `primary` looks like `error`.
  public static let similarTones: Self = Self(
    "similar-tones", summary: "Two status tones look alike, or primary looks like error.")
  /// A tone is hard to tell from a surface.
  public static let faintTone: Self = Self(
    "faint-tone", summary: "A tone is hard to tell from a surface.")
  /// The selection is hard to tell from a surface.
  public static let faintSelection: Self = Self(
    "faint-selection", summary: "The selection is hard to tell from a surface.")
  /// An ANSI colour is hard to see on the background.
  public static let faintANSI: Self = Self(
    "faint-ansi", summary: "An ANSI colour is hard to see on the background.")
  /// A tint or a diff background is hard to tell from the page.
  public static let faintGround: Self = Self(
    "faint-ground", summary: "A tint or a diff background is hard to tell from the page.")
  /// Two diff backgrounds, or two series of a chart, look alike.
  public static let similarColors: Self = Self(
    "similar-colors", summary: "Two diff backgrounds, or two series of a chart, look alike.")
  /// A tone is written for one appearance only.
  public static let oneSidedTone: Self = Self(
    "one-sided-tone", summary: "A tone is written for one appearance only.")
  /// The file sets no token.
  public static let emptyTheme: Self = Self("empty-theme", summary: "The file sets no token.")
  /// The file is not well-formed JSON.
  public static let syntax: Self = Self("syntax", summary: "The file is not well-formed JSON.")
  /// A key is misspelt, misplaced or not known.
  public static let unknownKey: Self = Self(
    "unknown-key", summary: "A key is misspelt, misplaced or not known.")
  /// A key, or a theme's id, is written twice.
  public static let duplicate: Self = Self(
    "duplicate", summary: "A key, or a theme's id, is written twice.")
  /// A value is of the wrong kind or out of range.
  public static let invalidValue: Self = Self(
    "invalid-value", summary: "A value is of the wrong kind or out of range.")
  /// A colour cannot be understood.
  public static let invalidColor: Self = Self(
    "invalid-color", summary: "A colour cannot be understood.")
  /// An alias names nothing in the palette, or itself.
  public static let alias: Self = Self(
    "alias", summary: "An alias names nothing in the palette, or itself.")
  /// The theme that is extended cannot be used.
  public static let extends: Self = Self(
    "extends", summary: "The theme that is extended cannot be used.")
  /// The file is for a newer version of the format.
  public static let version: Self = Self(
    "version", summary: "The file is for a newer version of the format.")
  /// The file is past a limit of size or depth.
  public static let limit: Self = Self(
    "limit", summary: "The file is past a limit of size or depth.")
  /// A file cannot be read or written.
  public static let file: Self = Self("file", summary: "A file cannot be read or written.")
  /// No theme or tenant has the name that was asked for.
  public static let notFound: Self = Self(
    "not-found", summary: "No theme or tenant has the name that was asked for.")
  /// Something was not read, or was assumed.
  public static let unchecked: Self = Self(
    "unchecked", summary: "Something was not read, or was assumed.")

  /// Every code that Tintproof reports.
  public static let all: [Self] = [
    contrast, surfaces, similarTones, faintTone, oneSidedTone, emptyTheme, syntax, unknownKey,
    duplicate, invalidValue, invalidColor, alias, extends, version, limit, file, notFound,
    unchecked, faintSelection, faintANSI, faintGround, similarColors,
  ]
}
