import TintproofUI

/// One page of the catalog.
@MainActor
public struct CatalogPage: @MainActor Identifiable {
  /// The page's path, such as `components/button`. What precedes the slash is its section.
  public let id: String
  /// The name in the sidebar.
  public let title: String
  /// A sentence on what the page's subject is for.
  public let summary: String
  /// The examples, each with the Swift that makes it.
  public var examples: [Example] { contents.examples }

  /// The sidebar's heading above the page: its section, or a part of a long one.
  private(set) var heading: String?

  private let contents: Contents
  private let custom: (() -> AnyView)?

  /// Builds the examples on first use. Building every page at start-up would delay the first frame.
  private final class Contents {
    private let make: () -> [Example]
    private(set) lazy var examples: [Example] = make()

    init(_ make: @escaping () -> [Example]) {
      self.make = make
    }
  }

  /// Creates a page of examples, which flow into as many columns as fit.
  public init(
    _ id: String, title: String, summary: String, examples: @autoclosure @escaping () -> [Example]
  ) {
    self.id = id
    self.title = title
    self.summary = summary
    custom = nil
    contents = Contents(examples)
    heading = section
  }

  /// Creates a page that lays out all of its own content.
  public init(
    _ id: String, title: String, summary: String = "",
    @ViewBuilder content: @escaping () -> some View
  ) {
    self.id = id
    self.title = title
    self.summary = summary
    contents = Contents { [] }
    custom = { AnyView(content()) }
    heading = section
  }

  /// The heading that the page is listed under, or `nil` for one at the top.
  public var section: String? {
    id.firstIndex(of: "/").map { id.prefix(1).uppercased() + id[..<$0].dropFirst() }
  }

  /// The same page, listed under `group` in the sidebar.
  func listed(under group: String) -> CatalogPage {
    var page = self
    page.heading = group
    return page
  }

  /// The same page, with one of its examples before the others.
  func starting(with example: String) -> CatalogPage {
    CatalogPage(
      id, title: title, summary: summary,
      examples: examples.filter { $0.title == example } + examples.filter { $0.title != example })
  }

  /// The page by itself, without the catalog around it.
  public var view: some View {
    VStack(spacing: .md) {
      if !summary.isEmpty {
        VStack {
          Text(title).textStyle(.title)
          Text(summary).foreground(.muted).frame(maxWidth: 72)
        }
      }
      if let custom {
        custom()
      } else {
        PackedColumns(examples: examples)
      }
    }
    .frame(width: .fill)
  }
}
