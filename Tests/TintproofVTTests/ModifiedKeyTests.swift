import Testing
import TintproofVT
import TintproofViews

/// Each row is one press, recorded from kitty 0.26 or xterm 379: first with no protocol, then with
/// the kitty protocol (129 and up is Num Lock, 65 and up Caps Lock) or modifyOtherKeys.
struct ModifiedKeyTests {
  static let same: [[String]] = [
    ["\r", "^[[13;129u", "^[[13;65u", "^[[57414;129u"], ["^[\r", "^[[13;131u", "^[[27;3;13~"],
    ["^[", "^[[27;129u", "^[[91;133u", "^[[27;5;91~"], ["^[[Z", "^[[9;130u"],
    ["\u{3}", "^[[99;133u", "^[[99;69u", "^[[1089::99;5u", "^[[27;5;99~", "^[[27;5;67~"],
    ["\t", "^[[105;133u", "^[[27;5;105~"], ["^[\t", "^[[105;135u", "^[[9;131u"],
    ["\r", "^[[109;133u"], ["\n", "^[[106;133u"], ["\u{8}", "^[[104;133u", "^[[27;5;104~"],
    ["\u{1c}", "^[[92;133u"], ["\0", "^[[32;133u", "^[[50:64;134u", "^[[27;6;64~"],
    ["\u{1f}", "^[[47;133u", "^[[45:95;134u", "^[[27;5;47~", "^[[27;6;95~"],
    ["\u{7f}", "^[[47:63;134u", "^[[27;6;63~"], ["^[\u{7f}", "^[[127;131u"],
    ["^[b", "^[[98;131u", "^[[98;67u", "^[[1080::98;3u", "^[[27;4;98~"],
    ["^[B", "^[[98:66;132u", "^[[27;4;66~"], ["^[_", "^[[45:95;132u", "^[[27;4;95~"],
    ["^[\u{1}", "^[[97;135u"], ["A", "^[[27;2;65~"], [" ", "^[[27;2;32~"],
    ["^[[3~", "^[[3;129~"], ["^[OR", "^[[R"],
  ]
  static let distinct: [[String]] = [
    ["\r", "^[[13;130u", "^[[13;133u", "^[[27;2;13~"], ["^[", "^[[27;130u", "^[[51;133u"],
    ["\t", "^[[9;133u"], ["^[[Z", "^[[9;134u"], ["\u{7f}", "^[[127;130u", "^[[56;133u"],
    ["\u{8}", "^[[127;133u"], ["^[\u{8}", "^[[127;135u"], ["\u{4}", "^[[27;6;68~"],
    ["1", "^[[49;133u"], ["-", "^[[27;5;45~"], ["\0", "^[[50;133u"],
  ]

  @Test(arguments: same)
  func aPressIsTheSameKeyInEveryProtocol(encodings: [String]) throws {
    let expected = try key(encodings[0])
    for bytes in encodings.dropFirst() { #expect(try key(bytes) == expected, "\(bytes)") }
  }

  @Test(arguments: distinct)
  func aNewKeyFallsBackToWhatItWas(encodings: [String]) throws {
    let before = try key(encodings[0])
    for bytes in encodings.dropFirst() {
      let now = try key(bytes)
      #expect(now != before && now.legacy == before, "\(bytes)")
    }
  }

  private func key(_ bytes: String) throws -> Key {
    let inputs = parse(bytes)
    try #require(inputs.count == 1)
    let key: Key? = if case .event(.key(let key)) = inputs[0] { key } else { nil }
    return try #require(key)
  }
}
