import TintproofUI

/// A part of a catalog page: live views, and the Swift that makes them.
public struct Example: View {
  /// What it shows. Titles differ within a page.
  public let title: String
  /// The Swift code, with every knob at its initial value, or `nil` for an example that has none.
  public let code: String?

  /// Whether it spans all the columns of its page.
  private(set) var spansAllColumns: Bool = false

  private let content: () -> AnyView

  /// Creates an example. Code of up to 42 columns never wraps in a window of 80 or more.
  public init(_ title: String, code: String? = nil, @ViewBuilder content: @escaping () -> some View)
  {
    self.title = title
    self.code = code
    self.content = {
      guard let code else { return AnyView(VStack(spacing: .md, content: content)) }
      return AnyView(WithCode(code, content: content))
    }
  }

  private init(_ playground: Playground) {
    title = "Try it"
    code = playground.sample(Knobs(.constant(Knobs.Positions()))).code
    content = { AnyView(playground) }
  }

  /// One live component, knobs that change it, and a code sample that changes with them.
  ///
  /// ```swift
  /// Example.tryIt { knobs in
  ///   let style = knobs.choice("style", default: .automatic, among: Badge.Style.allCases)
  ///   let label = knobs.text("label", "Live")
  ///   return Sample("Badge", label.literal, style.argument) {
  ///     Badge(label.value, style: style.value)
  ///   }
  /// }
  /// ```
  ///
  /// - Parameters:
  ///   - isWide: Whether the component takes the whole width, with the knobs under it.
  ///   - sample: Adds each knob, and makes the sample. It runs again on every change.
  public static func tryIt(
    isWide: Bool = false, _ sample: @escaping @MainActor (Knobs) -> Sample
  ) -> Example {
    Example(Playground(hasKnobsBelow: isWide, sample: sample))
  }

  /// A list of the keys that a component takes.
  public static func keys(_ entries: KeyValuePairs<String, String>) -> Example {
    Example("Keys") {
      Grid(columns: [nil, .fill], rowSpacing: Space.none) {
        ForEach(entries, id: \.key) { keys, meaning in
          Text(keys).bold()
          Text(meaning).foreground(.muted)
        }
      }
    }
  }

  /// The same example, across all the columns of its page.
  func spanningAllColumns() -> Example {
    var example = self
    example.spansAllColumns = true
    return example
  }

  public var body: some View {
    VStack(spacing: .md) {
      Text(title).textStyle(.heading3).foreground(.muted)
      content()
    }
    .frame(width: .fill)
  }
}
