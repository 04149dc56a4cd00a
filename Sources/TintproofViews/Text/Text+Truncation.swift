extension Text {
  /// Which part of the last line is replaced by `…` when text does not fit. Pass it to
  /// ``View/truncationMode(_:)``.
  public enum TruncationMode: Sendable {
    /// The start, so that the end of the text shows.
    case head
    /// The middle, which suits paths and ids.
    case middle
    /// The end. This is the default.
    case tail
  }
}

extension View {
  /// Shows at most `count` lines of each text inside that sets no limit of its own. `nil` lifts a
  /// limit that a view further out has set.
  ///
  /// ```swift
  /// VStack { Text("Retry failed uploads"); Text("Rotate the signing key") }.lineLimit(1)
  /// ```
  @_disfavoredOverload
  public func lineLimit(_ count: Int?) -> some View {
    transformEnvironment { $0.lineLimit = max(count ?? .max, 1) }
  }

  /// Chooses which part of the text inside is left out when it has too few lines.
  ///
  /// ```swift
  /// Text("/var/log/gateway/2025/access.log").lineLimit(1).truncationMode(.middle)
  /// ```
  @_disfavoredOverload
  public func truncationMode(_ mode: Text.TruncationMode) -> some View {
    transformEnvironment { $0.truncationMode = mode }
  }
}
