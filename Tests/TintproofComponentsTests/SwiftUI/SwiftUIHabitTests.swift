import Foundation
import TestSupport
import Testing

/// `Fixtures/swiftui.txt` has lines that someone who knows SwiftUI types by habit. Each is the body
/// of a view, or a declaration if it starts with `!`. One that must not compile is followed by what
/// its error `says`, and by what to `write` instead, which must compile. `fails` marks a
/// line that Swift rejects before it looks at availability, so that it cannot be given advice.
struct SwiftUIHabitTests {
  @Test func everyLineCompilesOrSaysWhatToWrite() throws {
    let path = Checkout.root + "/Tests/Fixtures/swiftui.txt"
    let lines = try String(contentsOfFile: path, encoding: .utf8).split(separator: "\n")
    try #require(lines.count { !$0.hasPrefix(" ") } == 98)
    try #require(lines.count { $0 == "  fails" } <= 8)
    let code = lines.enumerated().filter { !$1.hasPrefix("  says ") && $1 != "  fails" }
    let source = code.map { Self.declaration(of: $1.trimmingPrefix("  write "), at: $0) }
    let output = try SwiftCompiler.errors(in: Self.prelude + source.joined())
    let errors = output.matches(of: /(?m)^(\S+):\d+:\d+: error: (.*)$/)
    #expect(errors.allSatisfy { $0.1.hasPrefix("line") }, "\(output)")

    for (index, line) in code {
      let messages = errors.filter { $0.1 == "line\(index)" }.map(\.2)
      let note = lines.dropFirst(index + 1).first ?? ""
      guard let advice = note.wholeMatch(of: /\ \ says (.*)/)?.1 else {
        #expect(messages.isEmpty == (note != "  fails"), "\(line) gave \(messages)")
        continue
      }
      let isGuided = messages.contains { $0.contains("unavailable") && $0.contains(advice) }
      #expect(isGuided, "\(line) gave \(messages)")
    }
  }

  private static let prelude: String = """
    import Foundation
    import TintproofUI

    struct Item: Identifiable { let id: Int; var name: String }
    @Observable final class Model { var s = "" }

    """

  private static func declaration(of line: Substring, at index: Int) -> String {
    let code = "\n#sourceLocation(file: \"line\(index)\", line: 1)\n\(line.trimmingPrefix("!"))"
    let located = code + "\n#sourceLocation()\n"
    if line.hasPrefix("!extension") { return located }
    if line.hasPrefix("!") { return "enum Line\(index) {\(located)}\n" }
    return """
      struct Line\(index): View {
        @State var b = false
        @State var s = ""
        @State var n = 0
        @State var sel: Int?
        @State var set: Set<Int> = []
        @State var items: [Item] = []
        @State var position = ScrollPosition.top

        var body: some View {\(located)}
      }

      """
  }
}
