import TestSupport
import Testing

/// An app may have filled the gaps to SwiftUI itself, under the same names. Its own must still win.
struct OwnNamesTests {
  private static let declarations: String = """
    public struct Label<Title: View>: View {
      public let body: Title
      public init(@ViewBuilder title: () -> Title) { body = title() }
    }
    public struct Section { public init(_ title: String) {} }
    public enum Entry { case first }
    public protocol PreferenceKey { static var name: String { get } }
    public func withAnimation(_ body: () -> Void) -> Own { Own() }
    public func offset(x: Int) -> Own { Own() }
    public let toolbar = Own()

    public struct Own: View, Sendable {
      public nonisolated init() {}
      public var body: some View { EmptyView() }
    }

    extension View {
      public func opacity(_ opacity: Double) -> Own { Own() }
      public func font(_ role: TextRole) -> Own { Own() }
      public func frame(minWidth: Int) -> Own { Own() }
      public func frame(width: Int) -> Own { Own() }
      public func padding(_ cells: Int) -> Own { Own() }
      public func lineLimit(_ count: Int?) -> Own { Own() }
      public func help(_ text: String?) -> Own { Own() }
      public func onDisappear(_ action: @escaping @MainActor () -> Void) -> Own { Own() }
      public func onTapGesture(perform action: () -> Void) -> some View { self }
      public func onSubmit(_ action: @escaping @MainActor () -> Void) -> some View { self }
    }
    extension Ink { public static var red: Ink { .tone(.error) } }
    extension State { public init(initialValue: Value) { self.init(wrappedValue: initialValue) } }
    extension Form {
      public init(@ViewBuilder content: () -> Content) { self.init(onSubmit: {}, content: content) }
    }
    extension DefaultStringInterpolation {
      public mutating func appendInterpolation(_ value: Double, specifier: String) {}
    }

    """

  private static let uses: String = """
    extension Section { var entry: Entry { .first } }
    struct Key: PreferenceKey { static let name = "" }

    struct Screen: View {
      let sections: [Section] = [Section("a")]
      let count = State(initialValue: 1)

      var body: some View {
        Label { Text("\\(1.5, specifier: "%f")").foreground(.red) }.onTapGesture {}.onSubmit {}
        Form { toolbar }
      }

      func check(_ view: some View, width: Int) {
        let results = (
          view.opacity(1), view.font(.title), view.frame(minWidth: 1), view.frame(width: width),
          view.padding(1), view.lineLimit(1), view.help("a"), view.onDisappear {},
          withAnimation {}, offset(x: 1)
        )
        let _: (Own, Own, Own, Own, Own, Own, Own, Own, Own, Own) = results
        let field = TextField("a", text: .constant("")).help("a").required().onSubmit {}
        let _: TextField = field
      }
    }

    """

  @Test func anAppsOwnDeclarationsWin() throws {
    let source = "import TintproofUI\n" + Self.declarations + Self.uses
    #expect(try SwiftCompiler.errors(in: source) == "")
  }

  @Test func soDoThoseThatItImports() throws {
    let folder = try TemporaryFolder()
    let library = "import TintproofUI\n" + Self.declarations
    try #require(try SwiftCompiler.emitModule("Kit", from: library, into: folder) == "")
    let source = "import Kit\nimport TintproofUI\n" + Self.uses
    #expect(try SwiftCompiler.errors(inFiles: [source], options: ["-I", folder.path]) == "")
    withExtendedLifetime(folder) {}
  }
}
