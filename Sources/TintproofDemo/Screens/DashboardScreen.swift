import TintproofUI

/// Metrics, and a table that can be filtered and sorted. Enter restarts a service.
struct DashboardScreen: View {
  let model: DemoModel

  @State private var filter: String = ""
  @State private var selection: Service.ID? = Service.samples.first?.id
  @State private var order: TableOrder<Service>? = TableOrder(\.id)
  @State private var isConfirming: Bool = false
  @Environment(\.self) private var environment: EnvironmentValues

  private static let requests: [Double] = (0..<80).map { (step: Int) in
    Double(step / 3 + step * step % 11)
  }

  var body: some View {
    let shown = model.services.filter { filter.isEmpty || $0.id.contains(filter.lowercased()) }
    let chosen = shown.first { $0.id == selection }
    VStack(spacing: .md) {
      metrics
      HStack(spacing: .md) {
        TextField(
          "", text: $filter, kind: .search, placeholder: environment.localized(Strings.filter)
        )
        .identifier("filter").environment(\.density, .compact)
        Text(environment.localized(Strings.serviceCount.counting(shown.count))).foreground(.muted)
      }
      table(of: shown.sorted(using: order))
    }
    .aside(chosen?.id ?? environment.localized(Strings.service)) {
      if let chosen {
        ServiceDetail(service: chosen)
      } else {
        Text(environment.localized(Strings.noSelection)).foreground(.muted)
      }
    }
    .alert(
      environment.localized(Strings.restartQuestion.with("service", selection ?? "")),
      isPresented: $isConfirming, message: environment.localized(Strings.restartWarning),
      actions: [Command(environment.localized(Strings.restart), action: restart)])
    ForEach(model.services.filter { $0.health == .starting }) { service in
      EmptyView().onTimer(every: .seconds(2)) { finishRestart(of: service) }
    }
  }

  private var metrics: some View {
    HStack(spacing: .md) {
      Card(environment.localized(Strings.requests)) {
        HStack {
          Text("1.28M").bold()
          Sparkline(
            Self.requests,
            label: environment.localized(Strings.requests))
        }
      }
      Card(environment.localized(Strings.budget)) { ProgressBar(value: 0.64) }
    }
  }

  private func table(of services: [Service]) -> some View {
    Table(services, selection: $selection, order: $order) {
      TableColumn<Service>(environment.localized(Strings.service), value: \.id)
      TableColumn<Service>(environment.localized(Strings.region), value: \.region)
      TableColumn<Service>(environment.localized(Strings.status)) {
        Badge(
          environment.localized($0.health.badge.title), tone: $0.health.badge.tone, style: .subtle)
      }
      .sortable(by: \.health)
      TableColumn<Service>(environment.localized(Strings.latency), width: 10, alignment: .trailing)
      {
        $0.latencyText
      }
      .sortable(by: \.latency)
    }
    .onActivate { _ in isConfirming = true }
    .identifier("services")
  }

  private func restart() {
    if let selection { model.setHealth(of: selection, to: .starting, latency: 0) }
  }

  private func finishRestart(of service: Service) {
    model.setHealth(of: service.id, to: .live, latency: 35)
    let message = environment.localized(Strings.restarted.with("service", service.id))
    model.toasts.append(Toast(message, tone: .success))
  }
}

/// The state of one service, and its recent requests.
private struct ServiceDetail: View {
  let service: Service

  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    let badge = service.health.badge
    let requests = environment.localized(Strings.requests)
    VStack {
      DetailRow(name: Strings.status) {
        Badge(environment.localized(badge.title), tone: badge.tone, style: .subtle)
      }
      DetailRow(name: Strings.region) { Text(service.region) }
      DetailRow(name: Strings.latency) { Text(service.latencyText) }
    }
    VStack {
      Text(requests).foreground(.muted)
      Sparkline(service.requests, label: requests, in: 0...100, height: 5)
    }
  }
}
