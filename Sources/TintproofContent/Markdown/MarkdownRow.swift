import Tintproof

/// One row of laid-out Markdown. Columns count from the leading edge of the view.
struct MarkdownRow {
  /// The part of a line that is on this row.
  struct Segment {
    let line: MarkdownLine
    let part: LineRow
    var x: Int
    /// Text starts at the left of these columns in every language.
    let width: Int

    /// The links that are on this row, in whole or in part.
    var links: ArraySlice<MarkdownLine.Link> {
      let (text, columns) = (line.text, part.columns)
      let first = line.links.partitionPoint {
        text.column(at: $0.bytes.upperBound) > columns.lowerBound
      }
      return line.links[first...].prefix {
        text.column(at: $0.bytes.lowerBound) < columns.upperBound
      }
    }
  }

  /// What is drawn before the text, from `x` until `trailing` columns before the view's edge.
  struct Ornament {
    enum Kind {
      case marker(String, Ink)
      case quoteBar
      case alert(Tone)
      case rule
      /// A heavy line that underlines a title.
      case accent(width: Int)
      case tableRule(width: Int, isStrong: Bool)
      case panel(PanelPart, hasSides: Bool)
    }

    let kind: Kind
    let x: Int
    var trailing: Int = 0
  }

  /// Which row of a code block's background this is.
  enum PanelPart: Int {
    case top, middle, bottom
  }

  var segments: [Segment] = []
  /// From the innermost block to the outermost.
  var ornaments: [Ornament] = []
  /// The least width of the view in which this row would be laid out as it is.
  var extent: Int = 0

  /// Where the links on this row lead, in order.
  var destinations: [String] { segments.flatMap(\.links).map(\.destination) }

  var isTopOfPanel: Bool {
    if case .panel(.top, _) = ornaments.first?.kind { true } else { false }
  }
}
