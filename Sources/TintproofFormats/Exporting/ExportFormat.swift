import Tintproof

/// A kind of file that a theme can be written as.
public struct ExportFormat: Sendable, CustomStringConvertible {
  /// The name on the command line, such as `windows-terminal`.
  public let name: String
  /// The usual file extension, without the dot. It is empty if the format has none.
  public let fileExtension: String
  /// Whether one file can hold light and dark together.
  public let holdsBothSides: Bool

  /// Where the file goes and how to turn it on, in Markdown. `ID` stands for the theme's id.
  package let destination: String
  /// The text of its template, if it is a built-in format that is written as one.
  package private(set) var template: String?
  /// Writes the modes that are in the theme's `appearances`.
  fileprivate let write: @Sendable (Theme) -> String

  /// Every format.
  public static let all: [ExportFormat] = Group.all.flatMap(\.formats)

  /// The format with this name, if there is one.
  public init?(name: String) {
    guard let format = Self.all.first(where: { $0.name == name }) else { return nil }
    self = format
  }

  /// Creates a format of your own.
  ///
  /// ```swift
  /// let prompt = ExportFormat(name: "prompt", fileExtension: "env") { theme in
  ///   "PROMPT_COLOR='\(theme[theme.appearances[0]][.primaryText])'\n"
  /// }
  /// print(Theme.forest.exported(as: prompt, appearance: .light))
  /// ```
  ///
  /// - Parameters:
  ///   - name: The name.
  ///   - fileExtension: The usual extension, without the dot.
  ///   - holdsBothSides: Whether one file can hold light and dark together.
  ///   - write: Makes the file for the modes in the theme's `appearances`. There is only one,
  ///     unless the format holds both.
  public init(
    name: String, fileExtension: String, holdsBothSides: Bool = false,
    write: @escaping @Sendable (Theme) -> String
  ) {
    self.init(name, fileExtension, holdsBothSides: holdsBothSides, destination: "", write: write)
  }

  /// Creates a built-in format. With a `commentMark`, its files open with their title and destination.
  init(
    _ name: String, _ fileExtension: String, holdsBothSides: Bool = false,
    commentMark: String? = nil, destination: String, write: @escaping @Sendable (Theme) -> String
  ) {
    self.name = name
    self.fileExtension = fileExtension
    self.holdsBothSides = holdsBothSides
    self.destination = destination
    self.write = { theme in
      guard let commentMark else { return write(theme) }
      let modes = theme.appearances.map(\.rawValue).joined(separator: " and ")
      let heading = [
        "\(theme.name.safeInComment) (\(modes)) for \(name), from Tintproof.",
        Self.plainText(of: destination, for: theme),
      ]
      return String(lines: heading.map { "\(commentMark) \($0)" }) + write(theme)
    }
  }

  /// Creates a built-in format from the text of an ``ExportTemplate``, which is parsed when used.
  init(
    _ name: String, _ fileExtension: String, holdsBothSides: Bool = false,
    commentMark: String? = nil, destination: String, template: String
  ) {
    self.init(
      name, fileExtension, holdsBothSides: holdsBothSides, commentMark: commentMark,
      destination: destination
    ) {
      do {
        return try ExportTemplate(template).filled(with: $0).text
      } catch {
        preconditionFailure("The built-in template for \(name) is broken: \(error)")
      }
    }
    self.template = template
  }

  /// The name.
  public var description: String { name }
}

extension ExportFormat: Hashable {
  /// Two formats are equal if they have the same name.
  public static func == (left: ExportFormat, right: ExportFormat) -> Bool {
    left.name == right.name
  }

  /// Hashes the name.
  public func hash(into hasher: inout Hasher) { hasher.combine(name) }
}

extension Theme {
  /// The contents of a file that holds this theme in another tool's format.
  ///
  /// - Parameters:
  ///   - format: The kind of file.
  ///   - appearance: The mode to write. If nil, both modes are written if the format allows it, and
  ///     otherwise dark. A theme with only one mode always writes that mode.
  /// - Returns: Text that ends in a line break.
  public func exported(as format: ExportFormat, appearance: Appearance? = nil) -> String {
    format.write(limited(to: appearance ?? (format.holdsBothSides ? nil : .dark)))
  }

  /// This theme with only the mode that it shows for `appearance`, or all of its modes for nil.
  func limited(to appearance: Appearance?) -> Theme {
    var theme = self
    if let appearance { theme.appearances = [self.appearance(for: appearance)] }
    return theme
  }
}
