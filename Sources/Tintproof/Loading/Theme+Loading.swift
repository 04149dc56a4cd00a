extension Theme {
  /// Loads a theme file, and any that it extends. It does not judge the colours: ``ThemeValidator``
  /// does, and reports the file's warnings too.
  ///
  /// ```swift
  /// let theme = try Theme(contentsOfFile: "acme.json")
  /// ```
  ///
  /// - Parameters:
  ///   - path: The file.
  ///   - registry: The themes that it may extend, besides those in its own folder.
  /// - Throws: Every problem in the file, each with its place.
  public init(contentsOfFile path: String, registry: ThemeRegistry = ThemeRegistry())
    throws(ValidationReport)
  {
    self = try ThemeLoader(registry: registry).load(.file(path)).acceptedTheme()
  }

  /// Loads a theme from text, without touching any file.
  ///
  /// - Parameters:
  ///   - json: The contents of a theme file.
  ///   - fileName: What findings call the text. It also gives the id if the text has none.
  ///   - registry: The themes that it may extend.
  /// - Throws: Every problem in the text, each with its place.
  public init(
    json: String, fileName: String = "untitled.json", registry: ThemeRegistry = ThemeRegistry()
  ) throws(ValidationReport) {
    let source = ThemeSource.bytes(Array(json.utf8), name: fileName, folder: nil)
    self = try ThemeLoader(registry: registry).load(source).acceptedTheme()
  }
}
