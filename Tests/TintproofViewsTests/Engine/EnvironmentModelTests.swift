import Foundation
import Observation
import Testing
import TintproofTesting
import TintproofViews

@MainActor
struct EnvironmentModelTests {
  @Observable final class Account {
    var name: String

    init(_ name: String) {
      self.name = name
    }
  }

  @Observable final class Cart {}

  struct Name: View {
    @Environment(Account.self) private var account

    var body: some View { Stop(name: account.name) { account.name += "!" } }
  }

  struct OptionalName: View {
    @Environment(Account.self) private var account: Account?

    var body: some View { Text(account?.name ?? "nobody") }
  }

  @Test func theNearestModelOfTheTypeIsReadAndObserved() {
    let outer = Account("outer")
    let screen = TestScreen(
      HStack {
        Name().environment(Cart())
        Name().environment(Account("inner"))
        OptionalName()
      }
      .environment(outer))
    screen.press(.enter)
    #expect(screen.words == ["outer!*", "inner", "outer!"])
    outer.name = "new"
    #expect(screen.words == ["new*", "inner", "new"])
  }

  @Test func theOptionalFormIsNilWithoutAModel() {
    #expect(OptionalName().lines(6) == ["nobody"])
    #expect(
      OptionalName().environment(Account?.none).environment(Account("a")).lines(6) == ["nobody"])
  }

  @Test func aMissingModelSaysWhatToAdd() async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      // The message is all that matters here, and a backtrace takes seconds to print.
      await MainActor.run {
        signal(SIGILL) { _ in _exit(1) }
        signal(SIGTRAP) { _ in _exit(1) }
        _ = Name().lines(10)
      }
    }
    let message = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
    #expect(message.contains("found no Account. Add .environment(model)"))
  }
}
