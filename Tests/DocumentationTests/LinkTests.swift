import Foundation
import TestSupport
import Testing
import TintproofText

/// Follows links as GitHub does. `.ci/docs` checks the same links in DocC.
struct LinkTests {
  @Test(arguments: try Page.readMeAndManual())
  func everyLinkWorks(on page: Page) throws {
    for link in page.links {
      if let problem = try problem(with: link, on: page) {
        Issue.record("\(page.path): \(link.destination) \(problem)")
      }
    }
    // GitHub draws DocC's link to a symbol as plain code. The contents page needs one as its title.
    for line in page.lines.dropFirst() where line.contains("``") && !line.contains("```") {
      #expect(!line.contains(/``[A-Z]\S*``/), "\(page.path): link to the symbol's source file")
    }
  }

  @Test(arguments: [
    ("[a](Studio.md#keys)", nil), ("[a](#keys-and-go_to-1)", nil), ("[a](../../../Themes)", nil),
    ("[`Theme`](../Theme/Theme.swift)", nil), ("[a](https://example.com/a.md)", nil),
    ("[a](studio.md)", "does not exist"), ("[a](Studio)", "does not exist"),
    ("[a](../../../../Themes)", "is outside the repository"),
    ("[a](Studio.md#Keys)", "is not a heading"), ("[a](#keys-and-go_to-2)", "is not a heading"),
    ("| a |\n| - |\n| **[b](#c)** |", "is not a heading"),
    ("<doc:Studio>", "is dead on GitHub"),
    ("[`Brand`](../Tokens/ColorPair.swift)", "does not declare Brand"),
    ("![](../../../.github/pictures/editor.svg)", "needs a description"),
  ])
  func aDeadLinkIsFound(markdown: String, expected: String?) throws {
    let heading = "## Keys, and `go_to`"
    let page = Page(path: "\(Page.manualFolder)/New.md", lines: [heading, heading, markdown])
    #expect(try page.links.map { try problem(with: $0, on: page) } == [expected])
  }

  @Test func everyPictureIsShown() throws {
    let shown = try Page.readMeAndManual().flatMap { page in
      page.links.compactMap { Self.path(of: $0.destination, from: page) }
    }
    let pictures = try Page.paths(in: ".github/pictures", endingIn: ".svg")
    #expect(pictures.filter { !shown.contains($0) } == [])
  }

  private func problem(with link: MarkdownInline, on page: Page) throws -> String? {
    if link.destination.hasPrefix("https://") { return nil }
    if link.destination.hasPrefix("doc:") { return "is dead on GitHub" }
    if link.kind == .image, link.plainText.isEmpty { return "needs a description" }
    let parts = link.destination.components(separatedBy: "#")
    var target = page
    if !parts[0].isEmpty {
      guard let path = Self.path(of: parts[0], from: page) else {
        return "is outside the repository"
      }
      guard FileManager.default.fileExists(atPath: "\(Checkout.root)/\(path)") else {
        return "does not exist"
      }
      guard parts.count > 1 || path.hasSuffix(".swift") else { return nil }
      target = try Page(path: path)
    }
    if parts.count > 1 { return target.anchors.contains(parts[1]) ? nil : "is not a heading" }
    return try undeclaredSymbol(of: link, in: target).map { "does not declare \($0)" }
  }

  /// A link whose text is code, such as `Theme.json()`, names a symbol of the file that it leads to.
  private func undeclaredSymbol(of link: MarkdownInline, in source: Page) throws -> Substring? {
    guard link.children.map(\.kind) == [.code], !link.plainText.hasSuffix(".swift"),
      let name = link.plainText.prefix(while: { $0 != "(" }).split(separator: ".").last
    else { return nil }
    let declaration = try Regex(#"(class|enum|func|let|protocol|struct|var) \#(name)\b"#)
      .wordBoundaryKind(.simple)
    return source.lines.contains { $0.contains(name) && $0.contains(declaration) } ? nil : name
  }

  /// The path from the root of the checkout, or `nil` if it leads above that.
  private static func path(of destination: String, from page: Page) -> String? {
    var path = Array(page.path.split(separator: "/").dropLast())
    for step in destination.split(separator: "/") where step != "." {
      if step != ".." {
        path.append(step)
      } else if path.popLast() == nil {
        return nil
      }
    }
    return path.joined(separator: "/")
  }
}
