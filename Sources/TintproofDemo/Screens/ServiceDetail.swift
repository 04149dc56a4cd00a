import TintproofUI

/// The state of one service, and its recent requests.
struct ServiceDetail: View {
  let service: Service

  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    let (look, requests) = (service.health.look, environment.localized(Words.requests))
    VStack {
      Fact(name: Words.status) {
        Badge(environment.localized(look.title), tone: look.tone, style: .subtle)
      }
      Fact(name: Words.region) { Text(service.region) }
      Fact(name: Words.latency) { Text(service.latencyText) }
    }
    VStack {
      Text(requests).foreground(.muted)
      Sparkline(service.requests, label: requests, in: 0...100, height: 5)
    }
  }
}
