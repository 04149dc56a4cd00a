import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct GroupPresentationTests {
  @Test func aRowStaysARowUnderADialogToastsAndHelp() {
    let letters = ForEach(["a", "b"], id: \.self) { Text($0) }
    let screen = TestScreen(
      HStack {
        letters.popover(isPresented: .constant(false)) { Text("more") }
          .toasts(.constant([Toast("Saved")])).keyHelp()
      })
    #expect(screen.text.hasPrefix("a b\n"))
    #expect(screen.text.ranges(of: "Saved").count == 1)
  }
}
