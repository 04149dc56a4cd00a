import Tintproof
import TintproofComponents
import TintproofText

/// One of GitHub's alerts: a quote whose first line is a marker such as `[!NOTE]`.
enum MarkdownAlert: Int, CaseIterable {
  case note, tip, important, warning, caution

  private static let markers: [String: MarkdownAlert] = [
    "[!NOTE]": .note, "[!TIP]": .tip, "[!IMPORTANT]": .important, "[!WARNING]": .warning,
    "[!CAUTION]": .caution,
  ]
  private static let markerByteLimit: Int = 12

  /// The alert that `quote` is, if it is one.
  init?(quote: MarkdownBlock) {
    guard let first = quote.children.first, first.kind == .paragraph else { return nil }
    var marker = ""
    for inline in first.inlines.prefix(while: Self.isOnFirstLine) {
      guard inline.kind == .text, marker.utf8.count + inline.text.utf8.count <= Self.markerByteLimit
      else { return nil }
      marker += inline.text
    }
    guard let alert = Self.markers[marker.uppercased()] else { return nil }
    self = alert
  }

  /// The first paragraph of an alert, without the line that holds its marker.
  static func text(ofFirst paragraph: MarkdownBlock) -> [MarkdownInline] {
    Array(paragraph.inlines.drop(while: isOnFirstLine).dropFirst())
  }

  var tone: Tone {
    switch self {
    case .note: .info
    case .tip: .success
    case .important: .primary
    case .warning: .warning
    case .caution: .error
    }
  }

  var icon: Icon { Icon(status: tone) ?? .star }

  var title: Phrase {
    switch self {
    case .note: .noteAlert
    case .tip: .tipAlert
    case .important: .importantAlert
    case .warning: .warningAlert
    case .caution: .cautionAlert
    }
  }

  private static func isOnFirstLine(_ inline: MarkdownInline) -> Bool {
    inline.kind != .softBreak && inline.kind != .lineBreak
  }
}
