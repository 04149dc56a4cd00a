import Foundation
import TintproofText

/// Writes a tree as `cmark-gfm` would, to compare it with that program and the specifications.
enum MarkdownHTML {
  static func of(_ text: String, isArriving: Bool = false) -> String {
    of(MarkdownDocument(text, isArriving: isArriving))
  }

  static func of(_ document: MarkdownDocument) -> String {
    document.blocks.map(html).joined()
  }

  private static func html(_ block: MarkdownBlock) -> String {
    switch block.kind {
    case .paragraph:
      return "<p>\(html(block.inlines))</p>\n"
    case .heading:
      return "<h\(block.level)>\(html(block.inlines))</h\(block.level)>\n"
    case .code:
      let language = block.language.map { " class=\"language-\(escaped($0))\"" } ?? ""
      let code = block.lines.map { escaped($0) + "\n" }.joined()
      return "<pre><code\(language)>\(code)</code></pre>\n"
    case .html:
      return block.lines.map { $0 + "\n" }.joined()
    case .thematicBreak:
      return "<hr />\n"
    case .quote:
      return "<blockquote>\n\(block.children.map(html).joined())</blockquote>\n"
    case .list:
      let tag = block.start == nil ? "ul" : "ol"
      let start = block.start.flatMap { $0 == 1 ? nil : " start=\"\($0)\"" } ?? ""
      let items = block.children.map { item($0, isTight: block.isTight) }
      return "<\(tag)\(start)>\n\(items.joined())</\(tag)>\n"
    case .table:
      let rows = block.children.enumerated().map {
        row($1, $0 == 0 ? "th" : "td", block.alignments)
      }
      let body = rows.count > 1 ? "<tbody>\n\(rows.dropFirst().joined())</tbody>\n" : ""
      return "<table>\n<thead>\n\(rows[0])</thead>\n\(body)</table>\n"
    default:
      return "<misplaced \(block.kind)>"
    }
  }

  private static func item(_ item: MarkdownBlock, isTight: Bool) -> String {
    var output = "<li>"
    if let isChecked = item.isChecked {
      output += "<input type=\"checkbox\"\(isChecked ? " checked=\"\"" : "") disabled=\"\" /> "
    }
    for child in item.children {
      if isTight, child.kind == .paragraph {
        output += html(child.inlines)
      } else {
        output += (output.hasSuffix("\n") ? "" : "\n") + html(child)
      }
    }
    return output + "</li>\n"
  }

  private static func row(
    _ row: MarkdownBlock, _ tag: String, _ alignments: [MarkdownBlock.ColumnAlignment]
  ) -> String {
    let names: [MarkdownBlock.ColumnAlignment: String] = [
      .leading: "left", .center: "center", .trailing: "right",
    ]
    let cells = alignments.enumerated().map { column, alignment in
      let attribute = names[alignment].map { " align=\"\($0)\"" } ?? ""
      let inlines = column < row.children.count ? row.children[column].inlines : []
      return "<\(tag)\(attribute)>\(html(inlines))</\(tag)>\n"
    }
    return "<tr>\n\(cells.joined())</tr>\n"
  }

  private static func html(_ inlines: [MarkdownInline]) -> String {
    inlines.map { inline in
      let title = inline.title.isEmpty ? "" : " title=\"\(escaped(inline.title))\""
      return switch inline.kind {
      case .text: escaped(inline.text)
      case .code: "<code>\(escaped(inline.text))</code>"
      case .html: inline.text
      case .softBreak: "\n"
      case .lineBreak: "<br />\n"
      case .emphasis: "<em>\(html(inline.children))</em>"
      case .strong: "<strong>\(html(inline.children))</strong>"
      case .strikethrough: "<del>\(html(inline.children))</del>"
      case .link: "<a href=\"\(url(inline.destination))\"\(title)>\(html(inline.children))</a>"
      case .image:
        "<img src=\"\(url(inline.destination))\" alt=\"\(alternative(inline))\"\(title) />"
      default: "<unknown \(inline.kind)>"
      }
    }.joined()
  }

  private static func alternative(_ image: MarkdownInline) -> String {
    escaped(image.plainText.replacingOccurrences(of: "\n", with: " "))
  }

  private static func escaped(_ text: String) -> String {
    text.unicodeScalars.reduce(into: "") { output, scalar in
      switch scalar {
      case "&": output += "&amp;"
      case "<": output += "&lt;"
      case ">": output += "&gt;"
      case "\"": output += "&quot;"
      default: output.unicodeScalars.append(scalar)
      }
    }
  }

  private static func url(_ address: String) -> String {
    let allowed = CharacterSet.urlQueryAllowed.union(CharacterSet(charactersIn: "#"))
    let parts = address.components(separatedBy: "%")
      .map { $0.addingPercentEncoding(withAllowedCharacters: allowed) ?? $0 }
    return escaped(parts.joined(separator: "%")).replacingOccurrences(of: "'", with: "&#x27;")
  }
}
