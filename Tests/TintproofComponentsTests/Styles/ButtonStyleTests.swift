import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct ButtonStyleTests {
  /// Spells out the state that it is given.
  private struct Spelled: ButtonStyle {
    func makeBody(configuration: Configuration) -> some View {
      HStack {
        configuration.label
        Text("\(configuration.variant.description) \(configuration.size.description)")
        if configuration.isFocused { Text("focused") }
        if configuration.isLoading { Text("loading") }
        if !configuration.isEnabled { Text("disabled") }
        if configuration.isFullWidth { Text("full") }
      }
    }
  }

  @Test func aStyleGetsTheLabelAndTheState() {
    let screen = TestScreen(
      VStack {
        Button("Add", icon: .add, trailingIcon: .check) {}
        Button("Drop", variant: .destructive) {}.size(.large).disabled()
        Button("Saving") {}.loading().fullWidth()
      }
      .buttonStyle(Spelled()))
    #expect(
      screen.trimmedLines == [
        "+ Add ✓ primary medium focused", "Drop destructive large disabled",
        "⠋ Saving primary medium loading full",
      ])
    #expect(screen.controls.map(\.label) == ["Add", "Drop", "Saving"])
    #expect(screen.controls.last?.frame.width == 80)
  }

  @Test func aStyledButtonKeepsItsKeysClicksAndHint() throws {
    var presses: [String] = []
    let screen = TestScreen(
      VStack {
        Button("Save") { presses.append("Save") }
        Button("Busy") { presses.append("Busy") }.loading()
        Button("Off") { presses.append("Off") }.disabled()
        Button("Close") { presses.append("Close") }
        KeyHints()
      }
      .buttonStyle(Spelled()))
    #expect(screen.text.contains("enter press"))
    screen.press(.enter, .space, .tab, .enter)
    try screen.click("Off")
    try screen.click("Close")
    #expect(presses == ["Save", "Save", "Close"])
    #expect(screen.focused?.label == "Close")
  }

  @Test func eachButtonHasItsOwnCopyOfAStylesStateAndEnvironment() {
    struct Counting: ButtonStyle {
      @State private var changes = 0
      @Environment(\.locale) private var locale

      func makeBody(configuration: Configuration) -> some View {
        Text("\(locale) \(changes)").onChange(of: configuration.isFocused) { _ in changes += 1 }
      }
    }
    let screen = TestScreen(
      VStack {
        Button("One") {}
        Button("Two") {}
        Button("Three") {}.environment(\.locale, "de")
        Button("Four") {}
      }
      .buttonStyle(Counting()))
    screen.press(.tab, .tab)
    #expect(screen.trimmedLines.dropFirst() == ["en 2", "de 1", "en 0"])
  }

  @Test func aStyleCanFollowThePointerAndTheButtonStillTakesTheClick() {
    struct Hovering: ButtonStyle {
      @State private var isHovered = false

      func makeBody(configuration: Configuration) -> some View {
        Text(isHovered ? "over" : "away").onHover { isHovered = $0 }
      }
    }
    var presses = 0
    let screen = TestScreen(
      VStack {
        Button("One") {}
        Button("Two") { presses += 1 }
      }
      .buttonStyle(Hovering()))
    screen.hover(at: Point(x: 1, y: 1))
    #expect(screen.trimmedLines == ["away", "over"])
    screen.click(at: Point(x: 1, y: 1))
    #expect(presses == 1 && screen.focused?.label == "Two")
  }

  @Test func aStyleCanWrapTheDefaultLookOrAnotherButton() {
    struct Wrapping: ButtonStyle {
      func makeBody(configuration: Configuration) -> some View {
        HStack {
          configuration.defaultBody
          Button("Undo") {}
        }
      }
    }
    let screen = TestScreen(Button("Save") {}.buttonStyle(Wrapping()))
    #expect(screen.trimmedLines == ["▐▸ Save ◂▌ ▐  Undo  ▌"])
  }

  @Test(arguments: [ColorDepth.truecolor, .mono])
  func theAutomaticStyleDrawsWhatNoStyleDoes(depth: ColorDepth) {
    let buttons = VStack {
      ForEach(Button.Variant.allCases, id: \.self) { variant in
        Button("Save", variant: variant, trailingIcon: .check) {}
        Button("Save", variant: variant) {}.size(.large).fullWidth().loading()
        Button("Save", variant: variant) {}.disabled()
      }
    }
    let options = ViewOptions(depth: depth)
    let reset = TestScreen(buttons.buttonStyle(.automatic).buttonStyle(Spelled()), options: options)
    #expect(reset.drawsTheSame(as: TestScreen(buttons, options: options)))
  }

  @Test func aCustomLabelIsDrawnAndNamedAsATitleIs() throws {
    var presses = 0
    let button = Button {
      presses += 1
    } label: {
      Icon.check
      Text("Pay now")
    }
    let screen = TestScreen(button)
    #expect(screen.trimmedLines == ["▐▸ ✓ Pay now ◂▌"])
    screen.press(.enter)
    try screen.click("Pay now")
    try TestScreen(button.buttonStyle(Spelled())).click("Pay now")
    try TestScreen(button.accessibilityLabel("Checkout")).click("Checkout")
    #expect(presses == 4)
  }

  @Test func nothingInACustomLabelIsAControl() {
    let screen = TestScreen(
      Button(action: {}) {
        Text("Docs").link("https://acme.example")
        Badge("3")
      })
    #expect(screen.controls.map(\.role) == [.button])
    #expect(screen.focused?.label == "Docs 3")
  }

  @Test func aCustomLabelMayBeTallOrGrowAndIsCutWhereThereIsNoRoom() {
    let tall = Button {
    } label: {
      VStack {
        Text("Team")
        Text("$12")
      }
    }
    #expect(
      TestScreen(tall.inert()).trimmedLines == ["▄▄▄▄▄▄▄▄▄▄", "   Team", "   $12", "▀▀▀▀▀▀▀▀▀▀"])
    let wide = Button {
    } label: {
      Text("Pay")
      Spacer()
      Text("$12")
    }
    let size = Size(width: 16, height: 4)
    #expect(TestScreen(wide.inert(), size: size).trimmedLines == ["▐  Pay    $12  ▌"])
    let long = Button {
    } label: {
      Text("Pay every open invoice")
    }
    let lines = TestScreen(long.inert(), size: size).trimmedLines
    #expect(lines.count == 1 && lines[0].contains("…"))
  }
}
