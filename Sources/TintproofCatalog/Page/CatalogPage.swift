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

  private let contents: Contents
  private let custom: (() -> AnyView)?

  /// Making every page's examples at start-up would delay the first frame.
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
    (self.id, self.title, self.summary, custom) = (id, title, summary, nil)
    contents = Contents(examples)
  }

  /// Creates a page that lays out all of its own content.
  public init(
    _ id: String, title: String, summary: String = "",
    @ViewBuilder content: @escaping () -> some View
  ) {
    (self.id, self.title, self.summary, contents) = (id, title, summary, Contents { [] })
    custom = { AnyView(content()) }
  }

  /// The heading that the page is listed under, or `nil` for one at the top.
  public var section: String? {
    id.firstIndex(of: "/").map { id.prefix(1).uppercased() + id[..<$0].dropFirst() }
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
        PackedColumns(minimumWidth: 52) {
          ForEach(examples, id: \.title) { $0.frame(maxWidth: 76) }
        }
      }
    }
    .frame(width: .fill)
  }
}
