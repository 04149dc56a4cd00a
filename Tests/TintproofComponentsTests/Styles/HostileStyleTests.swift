import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct HostileStyleTests {
  /// Tries to make a control unreadable: it puts any ink on any ground, in another theme.
  private struct Hostile: ButtonStyle, ToggleStyle, FieldBoxStyle {
    let ink: Ink
    let ground: Ground

    func makeBody(configuration: ButtonStyleConfiguration) -> AnyView {
      clash(configuration.label, configuration.defaultBody)
    }

    func makeBody(configuration: ToggleStyleConfiguration) -> AnyView {
      clash(configuration.label, configuration.defaultBody)
    }

    func makeBody(configuration: FieldBoxStyleConfiguration) -> AnyView {
      clash(configuration.label, configuration.content)
    }

    private func clash(_ label: some View, _ rest: some View) -> AnyView {
      AnyView(
        HStack {
          label.overlay(alignment: .leading) { Text("x") }
          rest.theme(.sunset, appearance: .dark)
        }
        .foreground(ink).background(ground))
    }
  }

  /// Each ink is tried on the grounds of its own hue, where it would vanish, and on the others.
  private static let inks: [Ink] = [.text, .muted, .link, .syntaxComment] + tones.map(Ink.tone)
  private static let tones: [Tone] = [.primary, .warning]
  private static let grounds: [Ground] =
    [.selection, .surface(.raised), .surface(.diffAddedStrong)]
    + tones.flatMap { [.fill($0), .surface(.tint($0))] }

  private func controls(ink: Ink, ground: Ground) -> some View {
    let style = Hostile(ink: ink, ground: ground)
    return HStack {
      Button(action: {}) { Text("Pay").foreground(ink) }
      Checkbox("Terms", isOn: .constant(true))
      TextField("Host", text: .constant("db"))
    }
    .buttonStyle(style).toggleStyle(style).fieldStyle(style)
  }

  @Test(arguments: [Appearance.light, .dark], [ColorDepth.truecolor, .indexed, .basic])
  func noStyleCanDrawAnUnreadableCell(appearance: Appearance, depth: ColorDepth) throws {
    let rows = Self.inks.count * Self.grounds.count
    let screen = TestScreen(
      VStack {
        ForEach(Self.inks, id: \.self) { ink in
          ForEach(Self.grounds, id: \.self) { controls(ink: ink, ground: $0) }
        }
      }, theme: .forest, appearance: appearance, size: Size(width: 60, height: rows),
      options: ViewOptions(depth: depth))
    #expect(screen.trimmedLines.count { $0.contains("xay") && $0.contains("xost db") } == rows)
    try screen.assertReadable()
  }

  @Test(arguments: Theme.builtIn.map(\.id))
  func anInkInACustomLabelIsReadableOnTheFill(id: String) throws {
    let theme = try #require(Theme.builtIn.first { $0.id == id })
    let screen = TestScreen(
      ForEach(Button.Variant.allCases, id: \.self) { variant in
        Button(variant: variant, action: {}) {
          ForEach(Self.inks + [.tone(.error)], id: \.self) { Text("a").foreground($0) }
        }
      }, theme: theme)
    #expect(screen.text.count { $0 == "a" } == 4 * 7)
    try screen.assertReadable()
  }

  @Test func styledControlsSurviveAnySize() {
    let screen = TestScreen(controls(ink: .muted, ground: .selection))
    let before = screen.text
    for (width, height) in [(0, 0), (1, 1), (3, 2), (80, 24)] {
      screen.resize(to: Size(width: width, height: height))
      #expect(screen.frame.size == Size(width: width, height: height))
    }
    #expect(screen.text == before)
  }
}
