import Testing
import TintproofUI
import TintproofViews

@MainActor
struct UnsendableKeyTests {
  private let bindings: [KeyBinding] = [
    KeyBinding([.shift(.enter), .alt(.enter)], "break"), KeyBinding([.control(.tab)], "next"),
    KeyBinding([.control("1")], "first"), KeyBinding([.shift(.control("d"))], "drop"),
    KeyBinding([.control("i"), .shift("a"), .control("S")], "never"),
    KeyBinding([.shift(.tab), .control("_"), .control(.up)], "always"),
  ]

  private func words(of view: some View, _ keyProtocol: KeyProtocol?) -> String {
    let host = ViewHost(view, size: Size(width: 200, height: 8))
    host.display.keyProtocol = keyProtocol
    return host.frame().lines.flatMap { $0.split(separator: " ") }.joined(separator: " ")
  }

  @Test(arguments: [
    (KeyProtocol.legacy, "alt+enter break"),
    (.modifyOtherKeys, "shift+enter/alt+enter break ctrl+tab next ctrl+1 first"),
    (.kitty, "shift+enter/alt+enter break ctrl+tab next ctrl+1 first ctrl+shift+d drop"),
  ])
  func hintsAndHelpOfferOnlyWhatCanArrive(keyProtocol: KeyProtocol, offered: String) {
    let expected = offered + " shift+tab/ctrl+_/ctrl+↑ always"
    #expect(words(of: KeyHints(bindings), keyProtocol) == expected)
    #expect(words(of: KeyList(bindings), keyProtocol) == expected)
  }

  @Test func activeBindingsAreFilteredOnlyOnATerminal() {
    let view = KeyHints().onKey(.control(.enter), label: "send") {}
    #expect(words(of: view, .legacy) == "")
    #expect(words(of: view, nil) == "ctrl+enter send")
  }
}
