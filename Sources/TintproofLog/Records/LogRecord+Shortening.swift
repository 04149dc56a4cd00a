extension LogRecord {
  /// In bytes. With these, a record's line stays under what a reader takes, however it is escaped.
  private static let textLimit: Int = 16 << 10
  private static let nameLimit: Int = 256
  private static let metadataLimit: Int = 64 << 10

  /// Cuts over-long texts, ending them in `…`.
  mutating func shorten() {
    guard size > Self.textLimit else { return }
    category = category.cut(to: Self.nameLimit)
    correlationID = correlationID?.cut(to: Self.nameLimit)
    message = message.cut(to: Self.textLimit)
    metadata = Self.shortened(metadata)
    unmasked = unmasked.map {
      Unmasked(message: $0.message.cut(to: Self.textLimit), metadata: Self.shortened($0.metadata))
    }
  }

  private static func shortened(_ metadata: [Field]) -> [Field] {
    var (kept, room): ([Field], Int) = ([], metadataLimit)
    for field in metadata {
      guard room > 0 else { return kept + [Field("…", "\(metadata.count - kept.count) more")] }
      let short = Field(field.key.cut(to: nameLimit), field.value.cut(to: textLimit))
      room -= 8 + short.key.utf8.count + short.value.utf8.count
      kept.append(short)
    }
    return kept
  }
}

extension String {
  /// At most `limit` bytes, the last three being `…` if any were left out.
  func cut(to limit: Int) -> String {
    guard utf8.count > limit else { return self }
    var end = utf8.index(startIndex, offsetBy: limit - 3)
    while UTF8.isContinuation(utf8[end]) { end = utf8.index(before: end) }
    return String(decoding: utf8[..<end], as: UTF8.self) + "…"
  }
}
