/// Who may see a value.
public enum LogPrivacy: Hashable, Sendable {
  /// Everyone who reads the log.
  case `public`
  /// Only the person at the live console. Everywhere else it is `<private>`.
  case `private`
  /// No one. It is `<redacted>` everywhere, and is never even turned into text.
  case sensitive
}
