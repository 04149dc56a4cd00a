/// One thing that is wrong with a theme, or worth a second look.
public struct Finding: Hashable, Sendable, CustomStringConvertible {
  /// Whether a finding refuses a theme.
  public enum Severity: String, Hashable, Sendable, CaseIterable {
    /// The theme is refused.
    case error
    /// The theme is accepted, but may not be what its author meant.
    case warning
  }

  /// Whether this refuses the theme.
  public package(set) var severity: Severity
  /// The kind of finding, for scripts.
  public package(set) var code: Code
  /// What is wrong, on one line.
  public package(set) var message: String
  /// What to do about it.
  public package(set) var help: String?
  /// Where it was written, for a theme that came from a file.
  public package(set) var location: FileLocation?
  /// The side of the theme that it concerns.
  public package(set) var appearance: Appearance?
  /// The role in front, for a finding about colours.
  public package(set) var foreground: ColorRole?
  /// The role behind, for a finding about a pair.
  public package(set) var background: ColorRole?
  /// The pair's contrast ratio, unrounded.
  public package(set) var ratio: Double?
  /// The ratio that the pair needs.
  public package(set) var required: Double?
  /// Text to write instead: a colour that passes, or the key that was probably meant.
  public package(set) var suggestion: String?

  /// Control characters in `message` and `help` are made visible.
  package init(
    severity: Severity, code: Code, message: String, help: String? = nil,
    location: FileLocation? = nil, appearance: Appearance? = nil, foreground: ColorRole? = nil,
    background: ColorRole? = nil, ratio: Double? = nil, required: Double? = nil,
    suggestion: String? = nil
  ) {
    self.severity = severity
    self.code = code
    self.message = message.withVisibleControls
    self.help = help?.withVisibleControls
    self.location = location
    self.appearance = appearance
    self.foreground = foreground
    self.background = background
    self.ratio = ratio
    self.required = required
    self.suggestion = suggestion
  }

  /// One line in a compiler's form: `acme.json:3:5: error: unknown key "primry"; write "primary"`.
  public var description: String {
    (location.map { "\($0): " } ?? "") + "\(severity.rawValue): \(message)"
      + (help.map { "; \($0)" } ?? "")
  }
}
