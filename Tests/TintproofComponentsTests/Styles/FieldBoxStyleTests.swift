import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct FieldBoxStyleTests {
  /// The content is in another branch when the field has the focus.
  private struct Inline: FieldBoxStyle {
    func makeBody(configuration: Configuration) -> some View {
      HStack {
        configuration.label.frame(width: 7)
        Text(configuration.isInvalid ? "!" : configuration.isEnabled ? ":" : "/")
        if configuration.isFocused {
          configuration.content.background(.raised)
        } else {
          configuration.content
        }
      }
    }
  }

  @Test func aStyledFieldKeepsItsKeysCursorClicksAndName() throws {
    let (host, user) = (Box("db"), Box("ops"))
    let screen = TestScreen(
      VStack {
        TextField("Host", text: host.binding)
        TextField("User", text: user.binding)
        TextField("Plan", text: .constant("Team")).disabled()
      }
      .fieldStyle(Inline()))
    screen.type("-1")
    #expect(screen.trimmedLines == ["Host    : db-1", "User    : ops", "Plan    / Team"])
    #expect(screen.frame.cursor?.position == Point(x: 14, y: 0))
    #expect(screen.frame.style(at: Point(x: 10, y: 0))?.pair?.background == .surfaceRaised)
    screen.click(at: Point(x: 11, y: 1))
    screen.type("o")
    #expect(user.value == "oops" && screen.focused?.label == "User")
    screen.click(at: .zero)
    #expect(screen.focused?.label == "Host")
  }

  @Test func aStyledFieldIsStillValidated() {
    let screen = TestScreen(
      VStack {
        TextField("Host", text: .constant("")).required()
        Button("Next") {}
      }
      .fieldStyle(Inline()))
    #expect(screen.trimmedLines[0] == "Host *  :")
    screen.press(.tab)
    #expect(screen.trimmedLines[0] == "Host *  !" && screen.trimmedLines[1].hasPrefix("✗"))
  }

  @Test func theStyleSetsTheHeightAroundEveryKindOfValue() throws {
    struct Stacked: FieldBoxStyle {
      func makeBody(configuration: Configuration) -> some View {
        VStack {
          if configuration.hasLabel { configuration.label }
          configuration.content.border()
        }
      }
    }
    let screen = TestScreen(
      VStack {
        TextField("", text: .constant(""), placeholder: "Search")
        TextArea("Notes", text: .constant("one\ntwo"), rows: 3)
        Picker("Plan", selection: .constant("Team"), options: ["Team"]) { $0 }
        Stepper("Replicas", value: .constant(2), in: 0...9)
      }
      .fieldStyle(Stacked()))
    #expect(screen.controls.map(\.frame.height) == [3, 6, 4, 4])
    #expect(screen.trimmedLines[6].hasPrefix("│two"))
    #expect(try screen.control("Replicas").frame.width == 14)
  }

  @Test func aStyledStepperTakesClicksOnItsSigns() throws {
    let count = Box(2)
    let screen = TestScreen(
      Stepper("Nodes", value: count.binding, in: 0...9).fieldStyle(Inline()))
    screen.click(at: Point(x: 10, y: 0))
    #expect(count.value == 1)
    screen.click(at: Point(x: 21, y: 0))
    screen.click(at: Point(x: 21, y: 0))
    #expect(count.value == 3)
  }

  @Test func aStyledPromptStillGrowsAndSends() {
    let text = Box("")
    var sent: [String] = []
    let screen = TestScreen(
      VStack { PromptEditor("Ask", text: text.binding) { sent.append($0) } }.fieldStyle(Inline()))
    screen.paste("one\ntwo")
    #expect(screen.text.hasPrefix("Ask     :") && screen.focused?.frame.height == 2)
    screen.press(.enter)
    #expect(sent == ["one\ntwo"])
  }

  @Test func aStyleIsMirroredWithTheLayout() {
    let screen = TestScreen(
      TextField("Host", text: .constant("db")).fieldStyle(Inline()).environment(\.locale, "ar"),
      size: Size(width: 20, height: 1))
    #expect(screen.trimmedLines == ["db         :    Host"])
  }

  @Test func eachFieldHasItsOwnStateAndNothingInAStyleIsAControl() {
    struct Visited: FieldBoxStyle {
      @State private var wasVisited = false

      func makeBody(configuration: Configuration) -> some View {
        HStack {
          Button(wasVisited ? "seen" : "new", variant: .plain) {}
          configuration.content
        }
        .onChange(of: configuration.isFocused) { _ in wasVisited = true }
      }
    }
    let screen = TestScreen(
      VStack { ForEach(0..<3, id: \.self) { _ in TextField("Tag", text: .constant("")) } }
        .fieldStyle(Visited()))
    screen.press(.tab)
    #expect(screen.trimmedLines == [" seen", " seen", " new"])
    #expect(screen.controls.map(\.role) == [.textField, .textField, .textField])
  }

  @Test(arguments: FieldStyle.allCases)
  func theBuiltInLooksDrawWhatAThemeWouldDraw(choice: FieldStyle) {
    var theme = Theme.standard
    theme.components.fieldStyle = choice
    let fields = VStack {
      TextField("Host", text: .constant("db")).error("Not found.")
      TextArea("Notes", text: .constant("one\ntwo"))
      Stepper("Nodes", value: .constant(2), in: 0...9)
    }
    let expected = TestScreen(fields, theme: theme)
    #expect(TestScreen(fields.fieldStyle(choice), theme: .standard).drawsTheSame(as: expected))
    let reset = fields.fieldStyle(.automatic).fieldStyle(Inline())
    #expect(TestScreen(reset, theme: theme).drawsTheSame(as: expected))
  }

  @Test func aFieldStillWorksIfItsStyleLeavesOutTheContent() {
    struct LabelOnly: FieldBoxStyle {
      func makeBody(configuration: Configuration) -> some View { configuration.label }
    }
    let host = Box("")
    let screen = TestScreen(TextField("Host", text: host.binding).fieldStyle(LabelOnly()))
    screen.type("db")
    #expect(host.value == "db" && screen.trimmedLines == ["Host"])
  }
}
