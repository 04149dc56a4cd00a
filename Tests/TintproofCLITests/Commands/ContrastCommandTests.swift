import Testing

struct ContrastCommandTests {
  @Test(arguments: [
    ("#777777 white", "4.47:1", 1), ("white #0078D7", "4.49:1", 1), ("black white", "21.00:1", 0),
    ("767676 white", "4.54:1", 0), ("767676 white --level aaa", "4.54:1", 1),
    ("rgba(0,0,0,0.1) white", "1.24:1  #e6e6e6", 1), ("white transparent", "1.00:1", 1),
    ("white #D54407", "4.50:1", 0), ("white #D54407 --depth 256", "3.", 1),
  ])
  func checksThePairAsDrawn(arguments: String, ratio: String, status: Int) async throws {
    let outcome = await (try Sandbox()).run("contrast \(arguments)")
    #expect(outcome.output.hasPrefix(ratio))
    #expect(outcome.status == status)
  }

  @Test func givesAVerdictForEachUse() async throws {
    #expect(
      await (try Sandbox()).run("contrast #767676 white").output == """
        4.54:1  #767676 on #ffffff
        ✓ passes AA text          needs 4.5:1
        ✗ fails  AAA text         needs 7:1
        ✓ passes lines and marks  needs 3:1

        """)
  }

  @Test func jsonHasTheColorsAsDrawn() async throws {
    let outcome = await (try Sandbox()).run("contrast #ffffff33 black --format json")
    #expect(try outcome.json("foreground") == "#333333")
    #expect(try outcome.json("background") == "#000000")
    #expect(try outcome.json("ratio")?.hasPrefix("1.66") == true)
  }

  @Test func simulatesVision() async throws {
    // Red's luminance is 0.2126, which sRGB encodes as 127.
    let outcome = await (try Sandbox()).run("contrast red white --simulate gray --format json")
    #expect(try outcome.json("foreground") == "#7f7f7f")
  }

  @Test(arguments: ["#12", "rgb(1)", "auto"])
  func refusesWhatIsNotAColor(text: String) async throws {
    let outcome = await (try Sandbox()).run(["contrast", "white", text])
    #expect(outcome.errors.contains("BG \"\(text)\" is not a colour"))
    #expect(outcome.status == 2)
  }
}
