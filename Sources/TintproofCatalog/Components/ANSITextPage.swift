import TintproofUI

extension CatalogPage {
  static let ansiText: CatalogPage = CatalogPage(
    "components/ansi-text", title: "ANSI text",
    summary: "Another program's colours, made readable.",
    examples: [
      Example(
        "A test run",
        code: #"""
          var output = ANSIOutput(lineLimit: 10_000)
          output.append(
            "\u{1B}[32mpassed\u{1B}[0m\n")
          ANSIText(output)
          """#
      ) { ProgramOutput(Recorded.tests) },
      Example("As it arrives") {
        Live(Deploy()) { deploy in
          VStack(spacing: .md) {
            ANSIText(deploy.wrappedValue.output).frame(width: .fill, height: 5)
              .padding(.md).background(.surface)
            Button("Next step", variant: .secondary) { deploy.wrappedValue.advance() }
          }
        }
      },
      Example("Made for another terminal") { ProgramOutput(Recorded.hardToRead) },
      Example("A compiler") { ProgramOutput(Recorded.compiler) },
      Example("A manual page") { ProgramOutput(Recorded.manual) },
      .keys(["↑/↓, pgup/pgdn": "scroll, and stop following", "end": "follow again"]),
    ])
}

private struct ProgramOutput: View {
  let text: String

  init(_ text: String) {
    self.text = text
  }

  var body: some View {
    ANSIText(text).frame(width: .fill).padding(.md).background(.surface)
  }
}

/// A program that redraws a progress bar, and starts a new line when that is full.
private struct Deploy {
  private static let images: [String] = ["api", "worker", "web", "billing", "search", "mailer"]
  private static let stepsPerImage: Int = 4

  private(set) var output: ANSIOutput = ANSIOutput(lineLimit: 100)
  private var step: Int = 0

  init() {
    for _ in 0..<22 { advance() }
  }

  mutating func advance() {
    let image = Self.images[step / Self.stepsPerImage % Self.images.count]
    let name = image + String(repeating: " ", count: 9 - image.count)
    let done = step % Self.stepsPerImage + 1
    step += 1
    output.append("\r\u{1B}[K")
    guard done < Self.stepsPerImage else {
      return output.append("\(sgr(32, "✓")) \(name)\(sgr(2, "pushed in \(image.count + 4) s"))\n")
    }
    let bar = String(repeating: "━", count: 6 * done)
    let rest = String(repeating: "─", count: 6 * (Self.stepsPerImage - done))
    output.append("\(sgr(36, "↑")) \(name)\(sgr(36, bar))\(sgr(2, rest)) \(25 * done)%")
  }
}

private enum Recorded {
  static let tests: String = """
    \(sgr("1;30;42", " PASS ")) \(sgr(2, "billing/"))\(sgr(1, "invoice.test.ts"))
    \(sgr("1;97;41", " FAIL ")) \(sgr(2, "billing/"))\(sgr(1, "refund.test.ts"))
      \(sgr(32, "✓")) refunds a whole order \(sgr(2, "4 ms"))
      \(sgr(31, "✗ rounds a partial refund"))
          Expected: \(sgr(32, "19.") + sgr("7;32", "99"))
          Received: \(sgr(31, "19.") + sgr("7;31", "98"))

    \(sgr(1, "Tests:")) \(sgr("1;31", "1 failed")), \(sgr("1;33", "2 skipped")), \
    \(sgr("1;32", "41 passed"))
    """

  static let hardToRead: String = """
    \(sgr(2, "navy         "))  \(sgr("38;2;0;0;128", "releases/  vendor/"))
    \(sgr(2, "yellow       "))  \(sgr("38;5;226", "2 packages are outdated"))
    \(sgr(2, "black, white "))  \(sgr(30, "cached 214 modules")), \(sgr(97, "built 3"))
    \(sgr(2, "blue on green"))  \(sgr("34;42", " uploads/ "))
    \(sgr(2, "concealed    "))  \(sgr(8, "skipping the signature"))
    """

  static let compiler: String = """
    \(sgr(1, "Job.swift:42:23:")) \(sgr("1;31", "error:")) \(sgr(1, "no member 'canery'"))
    \(sgr(36, "41 |")) func start() async throws {
    \(sgr(36, "42 |"))   try await push(plan.\(sgr(4, "canery")))
    \(sgr(36, "   |"))                       \(sgr("1;31", "^~~~~~"))
    \(sgr("1;35", "note:")) did you mean 'canary'?
    """

  static let manual: String = """
    \(struck("SYNOPSIS"))
        \(struck("deploy")) [\(struck("--canary")) \(struck("percent", over: "_"))] \
    \(struck("region", over: "_"))
    """

  /// Each letter over itself, which is bold, or over another character.
  private static func struck(_ text: String, over first: Character? = nil) -> String {
    text.map { "\(first ?? $0)\u{8}\($0)" }.joined()
  }
}
