import TintproofUI

extension CatalogPage {
  static let contrast: CatalogPage = CatalogPage(
    "tokens/contrast", title: "Contrast",
    summary: "Each pair that a component draws, measured by WCAG 2.2.",
    examples: [
      Example("On surfaces") { SurfaceRatios() },
      Example("Labels on fills") { FillRatios() },
    ])
}

private struct SurfaceRatios: View {
  @Environment(\.colors) private var colors: ColorScheme

  var body: some View {
    let inks: [Ink] = [.text, .muted, .link] + colors.tones.map(Ink.tone)
    Grid(columns: [.flexible(minimum: 13), 12, 12, 12], spacing: .none) {
      Text("")
      ForEach(Array(zip(Surface.all, ["background", "surface", "raised"])), id: \.0) {
        surface, name in
        Text(name).textStyle(.caption).padding(Insets(trailing: 1))
          .frame(width: .fill, alignment: .trailing).background(surface)
      }
      ForEach(inks, id: \.self) { ink in
        Text(ink.role.name).lineLimit(1)
        ForEach(Surface.all, id: \.self) { surface in
          Ratio(pair: ColorPair(ink, on: .surface(surface))).foreground(ink).background(surface)
        }
      }
      ForEach([Stroke.strong, .focus], id: \.self) { stroke in
        Text(stroke.role.name).lineLimit(1)
        ForEach(Surface.all, id: \.self) { surface in
          Ratio(pair: ColorPair(stroke, on: .surface(surface))).background(surface)
        }
      }
    }
  }
}

private struct FillRatios: View {
  @Environment(\.colors) private var colors: ColorScheme

  var body: some View {
    Grid(columns: [.flexible(minimum: 13), 36], spacing: .none) {
      Text("")
      Text("fill").textStyle(.caption).padding(Insets(leading: 1))
      ForEach(colors.tones.map(Ground.fill) + [.selection], id: \.self) { ground in
        let pair = ColorPair(Ink.text, on: ground)
        Text(pair.foreground.name).lineLimit(1)
        HStack {
          Text(ground.role.name).lineLimit(1).padding(Insets(leading: 1))
          Ratio(pair: pair)
        }
        .background(ground)
      }
    }
  }
}

/// A pair's ratio, and whether that is enough for the theme's level.
private struct Ratio: View {
  let pair: ColorPair

  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    let ratio = environment.colors.contrast(of: pair)
    let passes = ratio >= pair.requiredRatio(at: environment.theme.level) ?? 0
    HStack {
      Spacer()
      Text("\(ContrastRatio(ratio))").bold(!passes)
      // A pair that fails may be too faint to read, so its mark goes on a fill of its own.
      if passes { Icon.success } else { Icon.error.background(.fill(.error)) }
    }
    .padding(Insets(trailing: 1))
  }
}
