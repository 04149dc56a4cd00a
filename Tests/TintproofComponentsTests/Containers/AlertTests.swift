import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct AlertTests {
  @Test(arguments: [([Key.enter], 0), ([.escape], 0), ([.tab, .enter], 1), ([.right, .space], 1)])
  func onlyTheActionsOwnButtonRunsIt(keys: [Key], runs: Int) {
    let isOpen = Box(true)
    let count = Box(0)
    let screen = TestScreen(
      Text("Production").alert(
        "Delete?", isPresented: isOpen.binding, message: "It cannot be undone.",
        actions: [Command("Delete") { count.value += 1 }.destructive()]))
    for key in keys { screen.press(key) }
    #expect(!isOpen.value && count.value == runs)
  }

  @Test func withNoActionsItHasOneButton() {
    let screen = TestScreen(
      Text("Factura").alert("Enviada", isPresented: .constant(true), message: "Llega hoy."),
      options: ViewOptions(locale: "es"))
    #expect(screen.controls.filter { $0.role == .button }.map(\.label) == ["Aceptar"])
  }
}
