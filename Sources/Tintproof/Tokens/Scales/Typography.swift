/// The type style of each kind of text.
public struct Typography: Sendable, Hashable {
  /// The name of a screen.
  public var title: TypeStyle = TypeStyle(bold: true)
  /// A section.
  public var heading1: TypeStyle = TypeStyle(bold: true)
  /// A subsection.
  public var heading2: TypeStyle = TypeStyle(bold: true)
  /// A small group.
  public var heading3: TypeStyle = TypeStyle(letterCase: .upper)
  /// Running text.
  public var body: TypeStyle = TypeStyle()
  /// The words on or beside a control.
  public var label: TypeStyle = TypeStyle()
  /// Help and footnotes.
  public var caption: TypeStyle = TypeStyle()
  /// Source code and commands.
  public var code: TypeStyle = TypeStyle()

  /// The style of a kind of text.
  public subscript(role: TextRole) -> TypeStyle {
    get {
      switch role.key {
      case .title: title
      case .heading1: heading1
      case .heading2: heading2
      case .heading3: heading3
      case .body: body
      case .label: label
      case .caption: caption
      case .code: code
      }
    }
    set {
      switch role.key {
      case .title: title = newValue
      case .heading1: heading1 = newValue
      case .heading2: heading2 = newValue
      case .heading3: heading3 = newValue
      case .body: body = newValue
      case .label: label = newValue
      case .caption: caption = newValue
      case .code: code = newValue
      }
    }
  }
}
