import TintproofUI

/// All that the sample app knows.
@MainActor
@Observable
final class DemoModel {
  struct Account {
    var company: String = "Acme Cloud"
    var email: String = "ops@acme.example"
    var wantsReport: Bool = true
  }

  let store: ThemeStore
  var screen: Demo.Screen
  var account: Account = Account()
  var services: [Service] = Service.samples
  var toasts: [Toast] = []
  /// `nil` until the person chooses, so that their environment decides.
  var density: Density?
  var language: String?

  /// Made at the start, so that it hears of every change of theme.
  @ObservationIgnored private(set) var profile: ProfileScreen?

  init(store: ThemeStore, screen: Demo.Screen) {
    (self.store, self.screen) = (store, screen)
    profile = ProfileScreen(model: self)
  }

  func signUp(company: String, email: String) {
    account = Account(company: company, email: email)
    screen = .dashboard
  }

  func signOut() {
    account = Account()
    screen = .signUp
  }

  func setHealth(of id: Service.ID, to health: Service.Health, latency: Int) {
    guard let index = services.firstIndex(where: { $0.id == id }) else { return }
    (services[index].health, services[index].latency) = (health, latency)
  }
}
