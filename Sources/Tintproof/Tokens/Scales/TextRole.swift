/// A kind of text.
public struct TextRole: Sendable, Hashable, BitwiseCopyable {
  enum Key: String, CaseIterable {
    case title, heading1, heading2, heading3, body, label, caption, code
  }

  let key: Key

  /// The name of a screen.
  public static let title: TextRole = TextRole(key: .title)
  /// A section.
  public static let heading1: TextRole = TextRole(key: .heading1)
  /// A subsection.
  public static let heading2: TextRole = TextRole(key: .heading2)
  /// A small group.
  public static let heading3: TextRole = TextRole(key: .heading3)
  /// Running text.
  public static let body: TextRole = TextRole(key: .body)
  /// The words on or beside a control.
  public static let label: TextRole = TextRole(key: .label)
  /// Help and footnotes.
  public static let caption: TextRole = TextRole(key: .caption)
  /// Source code and commands.
  public static let code: TextRole = TextRole(key: .code)

  /// Every kind, from ``title`` down.
  public static let all: [TextRole] = Key.allCases.map(TextRole.init)

  /// The name in theme files.
  public var name: String { key.rawValue }
}
