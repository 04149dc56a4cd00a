import TintproofUI

/// Figures, and a table that can be filtered and sorted. Enter restarts a service.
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
      figures
      HStack(spacing: .md) {
        TextField(
          "", text: $filter, kind: .search, placeholder: environment.localized(Words.filter)
        )
        .identifier("filter").environment(\.density, .compact)
        Text(environment.localized(Words.serviceCount.counting(shown.count))).foreground(.muted)
      }
      table(of: shown.sorted(using: order))
    }
    .aside(chosen?.id ?? environment.localized(Words.service)) {
      if let chosen {
        ServiceDetail(service: chosen)
      } else {
        Text(environment.localized(Words.noSelection)).foreground(.muted)
      }
    }
    .alert(
      environment.localized(Words.restartQuestion.with("service", selection ?? "")),
      isPresented: $isConfirming, message: environment.localized(Words.restartWarning),
      actions: [Command(environment.localized(Words.restart), action: restart)])
    ForEach(model.services.filter { $0.health == .starting }) { service in
      EmptyView().onTimer(every: .seconds(2)) { finishRestart(of: service) }
    }
  }

  private var figures: some View {
    HStack(spacing: .md) {
      Card(environment.localized(Words.requests)) {
        HStack {
          Text("1.28M").bold()
          Sparkline(
            Self.requests,
            label: environment.localized(Words.requests))
        }
      }
      Card(environment.localized(Words.budget)) { ProgressBar(value: 0.64) }
    }
  }

  private func table(of services: [Service]) -> some View {
    Table(services, selection: $selection, order: $order) {
      TableColumn<Service>(environment.localized(Words.service), value: \.id)
      TableColumn<Service>(environment.localized(Words.region), value: \.region)
      TableColumn<Service>(environment.localized(Words.status)) {
        Badge(
          environment.localized($0.health.look.title), tone: $0.health.look.tone, style: .subtle)
      }
      .sortable(by: \.health)
      TableColumn<Service>(environment.localized(Words.latency), width: 10, alignment: .trailing) {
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
    let message = environment.localized(Words.restarted.with("service", service.id))
    model.toasts.append(Toast(message, tone: .success))
  }
}
