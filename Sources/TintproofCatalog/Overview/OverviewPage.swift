import TintproofUI

extension CatalogPage {
  static let overview: CatalogPage = CatalogPage("overview", title: "Overview") {
    SpareRowsChart {
      WidthReader { Overview(width: $0) }
    } below: {
      WidthReader { ToneStrip(showsNames: $0 >= 47, showsValues: $0 >= 88) }
    }
  }
}

/// A small release console, which shows how a theme looks in a real app. A wider window shows
/// more of it.
private struct Overview: View {
  let width: Int

  // The state is here, above both layouts, so that it is kept when the width changes.
  @State private var service: String? = "checkout"
  @State private var release: Release = Release()

  var body: some View {
    VStack(spacing: .md) {
      HStack(spacing: .md) {
        Text("Acme Cloud").textStyle(.title)
        Text("production").foreground(.muted)
        Spacer()
        Badge("Deploying", tone: .info)
      }
      if width < 88 { small } else { large }
    }
  }

  @ViewBuilder
  private var small: some View {
    HStack(spacing: .md) {
      Card("Requests") {
        Metric.requests.summary
        Sparkline(Metric.requests.history, label: "Requests")
      }
      Card("Release 4.2") { ProgressBar("Rollout", value: 0.68) }
    }
    ServiceTable(count: 4, width: width, selection: $service)
    HStack {
      Button("Promote", trailingIcon: .arrowRight) {}
      Button("Pause", variant: .secondary) {}
      Spacer()
      Toggle("Canary", isOn: $release.isCanary)
    }
  }

  @ViewBuilder
  private var large: some View {
    HStack(spacing: .md) {
      ForEach(Metric.all.prefix(width / 34 + 1), id: \.title) { MetricCard(metric: $0) }
    }
    HStack(spacing: .md) {
      VStack(spacing: .md) {
        Banner(
          "search is slow in Tokyo", message: "Requests take 1.2 s, four times the target.",
          tone: .warning)
        ServiceTable(count: 9, width: width, selection: $service)
      }
      .frame(width: .flexible(weight: 2))
      ReleaseCard(release: $release).frame(width: .flexible(minimum: 34))
    }
  }
}

private struct Release {
  var note: String = ""
  var isCanary: Bool = true
  var notifiesOnCall: Bool = true
}

private struct ReleaseCard: View {
  @Binding var release: Release

  var body: some View {
    Card("Release 4.2") {
      VStack(spacing: .md) {
        ProgressBar("Rolling out", value: 0.68)
        TextField("Note", text: $release.note, placeholder: "What changed?")
        VStack {
          Toggle("Canary first", isOn: $release.isCanary)
          Checkbox("Notify on-call", isOn: $release.notifiesOnCall)
        }
        HStack {
          Button("Promote", trailingIcon: .arrowRight) {}
          Button("Pause", variant: .secondary) {}
        }
      }
    }
  }
}

private struct ToneStrip: View {
  let showsNames: Bool
  let showsValues: Bool

  @Environment(\.colors) private var colors: ColorScheme

  var body: some View {
    HStack {
      ForEach(Tone.builtIn, id: \.self) { tone in
        VStack {
          EmptyView().frame(width: .fill, height: 1).drawing { canvas, _, context in
            // With 16 colours backgrounds are not coloured, so draw coloured glyphs instead.
            guard context.environment.paintsSurfaces else {
              return canvas.fill(canvas.bounds, with: "▒", stroke: .tone(tone))
            }
            canvas.painted(.fill(tone))
          }
          if showsNames { Text(tone.name).lineLimit(1).foreground(showsValues ? .text : .muted) }
          if showsValues { Text("\(colors[tone.fill])").foreground(.muted) }
        }
      }
    }
  }
}

/// Two views, with a chart between them if the window is tall enough to have spare rows.
private struct SpareRowsChart<Above: View, Below: View>: CanvasView {
  @ViewBuilder let above: Above
  @ViewBuilder let below: Below

  /// A shorter chart is hard to read, and a taller one would dominate the page.
  private static var chartRows: ClosedRange<Int> { 4...10 }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let height = parts(width: limit.width, in: context).map(\.height).reduce(0, +)
    return Size(width: limit.width, height: height + context.environment.rows(.md))
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let width = canvas.size.width
    let gap = context.environment.rows(.md)
    let spare = canvas.size.height - size(fitting: canvas.size, in: context).height - gap
    var parts = parts(width: width, in: context)
    if spare >= Self.chartRows.lowerBound {
      let height = min(spare, Self.chartRows.upperBound)
      parts.insert((context.subview(chart(height: height), id: "chart"), height), at: 1)
    }
    var y = 0
    for (view, height) in parts {
      view.draw(on: canvas[Rect(x: 0, y: y, width: width, height: height)])
      y += height + gap
    }
  }

  private func parts(width: Int, in context: ViewContext) -> [(view: Subview, height: Int)] {
    [context.subview(above, id: "above"), context.subview(below, id: "below")].map {
      ($0, $0.size(fitting: Size(width: width, height: Size.unbounded)).height)
    }
  }

  private func chart(height: Int) -> some View {
    VStack {
      HStack {
        Text("Requests by minute").textStyle(.heading2)
        Spacer()
        Text("last 4 hours").foreground(.muted)
      }
      Sparkline(
        Metric.requests.history, label: "Requests by minute", in: 15...115, height: height - 1)
    }
  }
}
