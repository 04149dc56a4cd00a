import Testing
import TintproofTesting
import TintproofUI

/// No token is idle: changing any of them changes what some component draws.
@MainActor
struct TokenCoverageTests {
  /// A small use of a component, with the keys that bring out all of it.
  private struct Specimen {
    let view: AnyView
    let keys: [Key]
    let depth: ColorDepth?

    @MainActor
    init(keys: [Key] = [], depth: ColorDepth? = nil, @ViewBuilder _ content: () -> some View) {
      view = AnyView(VStack(content: content))
      self.keys = keys
      self.depth = depth
    }

    /// The screen a moment after the keys, while anything that they set off is still moving.
    @MainActor
    func frame(in theme: Theme) -> Frame {
      let screen = TestScreen(
        view, theme: theme, size: Size(width: 40, height: 16), options: ViewOptions(depth: depth))
      for key in keys { screen.press(key) }
      screen.advance(by: .milliseconds(100))
      return screen.frame
    }
  }

  private struct Node: Identifiable {
    let id: String
    var children: [Node]?
  }

  private let nodes: [Node] = [
    Node(id: "src", children: [Node(id: "a", children: [Node(id: "b")]), Node(id: "c")])
  ]

  private var basics: [Specimen] {
    [
      Specimen { ForEach(TextRole.all, id: \.self) { Text("Release").textStyle($0) } },
      Specimen {
        ForEach(Space.all, id: \.self) { space in
          HStack(spacing: space) {
            Text("a")
            Text("b")
          }
        }
        Divider()
        Text(String(repeating: "long ", count: 20)).lineLimit(1)
        Spinner("Building")
        Badge("Live", tone: .success)
        Banner("Low disk", tone: .warning)
        KeyHints([KeyBinding(["a"], "add"), KeyBinding(["q"], "quit")])
        Sparkline([])
      },
      Specimen {
        Button("Save") {}
        Chip("Mine", isSelected: .constant(true)).focusPreview()
        ProgressBar(value: 0.5)
        Skeleton()
        Card("Seats") { Text("18") }
      },
      Specimen(depth: .mono) {
        Skeleton()
        Checkbox("Agree", isOn: .constant(false))
      },
      Specimen {
        Text("Page").dialog("Delete", isPresented: .constant(true), width: 20) { Text("Sure?") }
      },
    ]
  }

  private var fields: [Specimen] {
    [
      Specimen {
        TextField("Key", text: .constant("abc"), kind: .secure)
        TextField("Name", text: .constant(""))
        Toggle("On", isOn: .constant(true))
        Toggle("Off", isOn: .constant(false))
        RadioGroup("Plan", selection: .constant("Pro"), options: ["Pro"])
        Stepper("Seats", value: .constant(0), in: 0...5)
      },
      Specimen { Slider("Share", value: .constant(5), in: 0...10).marking([0...4, 9...9]) },
      Specimen(keys: [.space]) {
        DateField("Due", date: .constant(CalendarDate(year: 2030, month: 6, day: 9)))
      },
      Specimen { PromptEditor(text: .constant("")) { _ in } },
    ]
  }

  private var collections: [Specimen] {
    let table = { (ascending: Bool) in
      Specimen {
        Table([Node(id: "api")], order: .constant(TableOrder(\Node.id, isAscending: ascending))) {
          TableColumn<Node>("Name", value: \.id, width: 10)
          TableColumn<Node>("Id", value: \.id, width: 10)
        }
      }
    }
    return [
      Specimen {
        List(0..<9, id: \.self, selection: .constant(0)) { Text("\($0)").foreground(.muted) }.frame(
          height: 3)
        List(0..<2, id: \.self, selection: .constant(0)) { Text("\($0)") }
      },
      Specimen { List(0..<2, id: \.self, selection: .constant(Int?.none)) { Text("\($0)") } },
      Specimen {
        Tree(
          nodes, children: \.children, selection: .constant("src"),
          expanded: .constant(["src", "a"])
        ) { Text($0.id) }
      },
      table(true), table(false),
      Specimen(keys: [.enter]) { DisclosureGroup("More") { Text("a\nb\nc\nd\ne\nf") } },
      Specimen(keys: [.enter]) {
        NavigationStack {
          NavigationLink("Open") { Text("Details").frame(width: .fill, height: .fill) }
        }
      },
      Specimen { ScrollView { Text(String(repeating: "line\n", count: 40)) } },
      Specimen {
        ScrollView(.horizontal) { Text(String(repeating: "wide ", count: 40)).fixedSize() }
      },
    ]
  }

  private var content: [Specimen] {
    let patch = try? Patch(
      """
      diff --git a/old.sh b/new.sh
      old mode 100644
      new mode 100755
      rename from old.sh
      rename to new.sh
      --- a/old.sh
      +++ b/new.sh
      @@ -1 +1 @@
      -a
      +b
      diff --git a/c b/c
      --- a/c
      +++ b/c
      @@ -1 +1 @@
      -a
      +b
      @@ -9 +9 @@
      -c
      +d

      """)
    return [
      Specimen { Markdown("# Plan\n- a\n  - b\n    - c\n- [ ] d\n\n> e") },
      Specimen(depth: .mono) { if let patch { DiffView(patch) } },
      Specimen { Chart { LineMark("Load", values: [1, .nan, 2, .nan, 3]) } },
    ]
  }

  private var specimens: [Specimen] { basics + fields + collections + content }

  @Test func everyMarkIsDrawn() throws {
    // Each mark gets a symbol of its own, from a block that no component uses.
    var theme = Theme.standard
    for (mark, code) in zip(Mark.all, UInt32(0x2A00)...) {
      theme.marks[mark] = Character(try #require(Unicode.Scalar(code)))
    }
    var pills = theme
    pills.components.buttonShape = .pill
    pills.components.progressStyle = .block
    pills.components.fieldStyle = .filled
    var segments = theme
    segments.components.progressStyle = .segments
    let frames =
      specimens.map { $0.frame(in: theme) } + (basics + fields).map { $0.frame(in: pills) }
      + basics.map { $0.frame(in: segments) }
    let drawn = Set(frames.flatMap(\.text))
    #expect(Mark.all.filter { !drawn.contains(theme.marks[$0]) }.map(\.name) == [])
  }

  @Test func everyOtherTokenChangesAComponent() {
    let specimens = specimens
    let before = specimens.map { $0.frame(in: .standard).ansi }
    let idle = ScaleToken.all.filter { $0.kind != .glyph }.filter { token in
      var theme = Theme.standard
      token.set(&theme, otherValue(for: token))
      return zip(specimens, before).allSatisfy { $0.frame(in: theme).ansi == $1 }
    }
    #expect(idle.map(\.path) == [])
  }

  @Test(arguments: [("界", GlyphSet.unicode, "▸"), ("❯", .ascii, ">"), ("*", .ascii, "*")])
  func aMarkThatTheCellCannotShowFallsBack(own: String, glyphs: GlyphSet, drawn: String) {
    var theme = Theme.standard
    theme.marks[.cursor] = Character(own)
    let list = List(0..<1, id: \.self, selection: .constant(0)) { _ in Text("api") }
    let screen = TestScreen(list, theme: theme, options: ViewOptions(glyphSet: glyphs))
    #expect(screen.text.hasPrefix("\(drawn) api"))
  }

  private func otherValue(for token: ScaleToken) -> TokenValue {
    let current = token.get(.standard)
    return switch token.kind {
    case .integer(let range), .milliseconds(let range): .integer(range.upperBound)
    case .boolean: .boolean(current != .boolean(true))
    case .keyword(let words): words.map(TokenValue.string).last { $0 != current } ?? current
    case .glyph: current
    }
  }
}
