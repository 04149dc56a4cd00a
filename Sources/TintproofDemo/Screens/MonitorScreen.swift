import TintproofUI

/// A process monitor: the last minute in charts, gauges, and a table to sort and filter.
struct MonitorScreen: View {
  @Binding var machine: SampleMachine

  @State private var filter: String = ""
  @State private var selection: Job.ID? = SampleMachine().jobs.first?.id
  @State private var order: TableOrder<Job>? = TableOrder(\.load, isAscending: false)
  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    let jobs = machine.jobs.filter { filter.isEmpty || $0.matches(filter) }
    WidthReader { width in
      let isWide = width >= 90
      let gap: Space = width >= 110 ? .xl : .lg
      VStack(spacing: .md) {
        // The gauges are in two halves, so that they share their edges with the charts.
        HStack(spacing: gap) {
          HStack(spacing: gap) {
            if isWide { gauge("CPU", machine.load(at: machine.second)) }
            gauge(text(Strings.memory), machine.memoryUsed)
          }
          .frame(width: .fill)
          HStack(spacing: gap) {
            if isWide { gauge(text(Strings.swap), machine.swapUsed) }
            gauge(text(Strings.disk), machine.diskUsed)
          }
          .frame(width: .fill)
        }
        HStack(spacing: gap) {
          processorChart
          if width >= 72 { networkChart }
        }
        .frame(height: .fraction(isWide ? 0.4 : 0.48))
        VStack(spacing: isWide ? .md : .none) {
          HStack(spacing: .md) {
            TextField("", text: $filter, kind: .search, placeholder: text(Strings.filterProcesses))
              .identifier("filter").environment(\.density, .compact)
            Text(text(Strings.processCount.counting(jobs.count))).foreground(.muted)
          }
          table(of: jobs.sorted(using: order))
        }
      }
    }
    if !environment.reducesMotion {
      EmptyView().onTimer(every: .seconds(1)) { machine.second += 1 }
    }
  }

  private var processorChart: some View {
    Chart("CPU") { AreaMark("CPU", values: machine.lastMinute(of: machine.load)) }
      .chartLegendHidden().chartYScale(domain: 0...1).chartYAxis(format: .percent)
      .chartXAxis(domain: -60...0, format: .duration)
  }

  private var networkChart: some View {
    Chart(text(Strings.network)) {
      LineMark(text(Strings.received), values: machine.lastMinute(of: machine.bytesReceived))
      LineMark(text(Strings.sent), values: machine.lastMinute(of: machine.bytesSent))
    }
    .chartYAxis(format: .bytes).chartXAxis(domain: -60...0, format: .duration)
  }

  private func gauge(_ title: String, _ level: Double) -> some View {
    Gauge(title, value: level).threshold(above: 0.85, tone: .warning).frame(width: .fill)
  }

  private func table(of jobs: [Job]) -> some View {
    Table(jobs, selection: $selection, order: $order) {
      TableColumn<Job>("PID", value: \.id, width: 5).foreground(.muted).pinned()
      TableColumn<Job>(text(Strings.process), value: \.name, width: 12).pinned()
      TableColumn<Job>("CPU", width: 8, alignment: .trailing) {
        $0.isPaused ? text(Strings.paused) : $0.loadText
      }
      .sortable(by: \.load)
      TableColumn<Job>("", width: 8) { Sparkline($0.recentLoads, in: 0...1) }
      TableColumn<Job>(text(Strings.memory), width: 9, alignment: .trailing) {
        "\($0.mebibytes) MiB"
      }
      .sortable(by: \.mebibytes)
      TableColumn<Job>(text(Strings.user), value: \.user, width: 10)
      TableColumn<Job>(
        text(Strings.command), value: \.command, width: .flexible(weight: 1, minimum: 24)
      )
      .foreground(.muted)
    }
    .rowStyle(.tinted).identifier("processes")
    .contextMenu {
      if let job = jobs.first(where: { $0.id == selection }) {
        Button(text(job.isPaused ? Strings.resume : Strings.pause)) { machine.togglePause(job.id) }
        Button(text(Strings.copyCommand)) { environment.app.copy(job.command) }
        Divider()
        Command(text(Strings.end.with("process", job.name))) { machine.end(job.id) }.destructive()
      }
    }
  }

  private func text(_ phrase: Phrase) -> String { environment.localized(phrase) }
}
