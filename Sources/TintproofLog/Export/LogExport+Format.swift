extension LogExport {
  /// What an export is written as.
  public struct Format: RawRepresentable, CaseIterable, Hashable, Sendable {
    /// A line of text for each record.
    public static let text: Format = Format("text")
    /// The log's own format.
    public static let jsonLines: Format = Format("jsonl")
    /// An archive of `log.jsonl` and `manifest.json`, which says what it holds and leaves out.
    public static let zip: Format = Format("zip")

    /// Every format. A later version may have more.
    public static let allCases: [Format] = [.text, .jsonLines, .zip]

    /// The format's name, as `tintproof logs --format` takes it.
    public let rawValue: String

    /// The format of that name, if there is one.
    public init?(rawValue: String) {
      guard let known = Self.allCases.first(where: { $0.rawValue == rawValue }) else { return nil }
      self = known
    }

    private init(_ name: String) { rawValue = name }
  }
}
