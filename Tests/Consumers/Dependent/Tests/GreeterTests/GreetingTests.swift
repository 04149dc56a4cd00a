import Greeter
import Testing
import TintproofTesting

@MainActor @Test func greetsWhoeverIsTyped() throws {
  let screen = TestScreen(Greeting())
  try screen.click("Name")
  screen.type("Ada")
  #expect(screen.text.contains("Hello, Ada"))
  try screen.assertReadable()
}
