import TintproofText
import TintproofViews

extension View {
  /// Supplies your own highlighters to the Markdown and diffs inside.
  ///
  /// `lookUp` gets the language that a code fence names, or the extension of a file in a diff.
  /// Where it returns `nil`, the views around this one are asked, and then ``CodeLanguage``.
  ///
  /// ```swift
  /// Markdown("See the build script.").highlighters { $0 == "zsh" ? CodeLanguage.shell : nil }
  /// ```
  public func highlighters(
    _ lookUp: @escaping @MainActor (_ name: String) -> (any Highlighter)?
  ) -> some View {
    transformEnvironment { environment in
      let outer = environment[HighlightersKey.self]
      environment[HighlightersKey.self] = { lookUp($0) ?? outer($0) }
    }
  }
}

extension EnvironmentValues {
  /// The highlighter for a language, named as a code fence would name it.
  func highlighter(named name: String) -> (any Highlighter)? {
    self[HighlightersKey.self](name) ?? CodeLanguage(name: name)
  }

  /// The highlighter for the file at `path`. A file with no extension goes by its whole name.
  func highlighter(forFile path: String) -> (any Highlighter)? {
    let fileName = String(path.split(separator: "/").last ?? "")
    let name = String(fileName.split(separator: ".").last ?? "")
    return self[HighlightersKey.self](name) ?? CodeLanguage(fileName: fileName)
  }
}

private enum HighlightersKey: EnvironmentKey {
  static var defaultValue: @MainActor (String) -> (any Highlighter)? { { _ in nil } }
}
