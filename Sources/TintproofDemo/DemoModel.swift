import TintproofUI

/// The sample app's state.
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
  let repository: Repository = Repository()
  let conversation: Conversation = Conversation()
  var machine: SampleMachine = SampleMachine()
  var toasts: [Toast] = []
  /// `nil` until the person chooses, so that the environment's value applies.
  var density: Density?
  var language: String?

  /// Created at the start, so that it observes every change of theme.
  @ObservationIgnored private(set) var profile: ProfileScreen?

  init(store: ThemeStore, screen: Demo.Screen) {
    self.store = store
    self.screen = screen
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
    services[index].health = health
    services[index].latency = latency
  }
}

/// One deployed service.
struct Service: Identifiable {
  enum Health: Comparable {
    case down, slow, starting, live
  }

  let id: String
  let region: String
  var health: Health
  /// In milliseconds, or 0 if the service does not answer.
  var latency: Int

  var latencyText: String { latency == 0 ? "–" : "\(latency) ms" }

  /// Sample data: a wave that differs between services, and drops to zero if the service is down.
  var requests: [Double] {
    (0..<34).map { (step: Int) in
      let phase: Int = (step + id.count * 5) % 24
      let wave: Int = phase * (24 - phase) / 3
      return latency == 0 && step > 27 ? 0 : Double(35 + wave + step * step % 7)
    }
  }

  static let samples: [Service] = [
    Service(id: "billing", region: "Frankfurt", health: .down, latency: 0),
    Service(id: "checkout", region: "Oregon", health: .live, latency: 42),
    Service(id: "gateway", region: "Frankfurt", health: .live, latency: 8),
    Service(id: "images", region: "Tokyo", health: .live, latency: 67),
    Service(id: "ledger", region: "Dublin", health: .live, latency: 23),
    Service(id: "mailer", region: "Oregon", health: .live, latency: 131),
    Service(id: "reports", region: "Mumbai", health: .live, latency: 215),
    Service(id: "search", region: "Tokyo", health: .slow, latency: 1240),
    Service(id: "webhooks", region: "São Paulo", health: .live, latency: 54),
  ]
}

extension Service.Health {
  var badge: (title: Phrase, tone: Tone) {
    switch self {
    case .down: (Strings.down, .error)
    case .slow: (Strings.slow, .warning)
    case .starting: (Strings.starting, .info)
    case .live: (Strings.live, .success)
    }
  }
}
