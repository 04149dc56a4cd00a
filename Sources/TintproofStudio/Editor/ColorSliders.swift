import TintproofUI

/// Lightness, chroma and hue, each on a track of the colours that it leads to.
struct ColorSliders: View {
  let color: Color
  /// Set for a role, which has a stretch in which it passes.
  let test: PassingTest?
  let change: (Color) -> Void

  /// Where the sliders were put. A colour holds only 24 bits and no hue at all when it is grey, so
  /// reading them back from it would make them drift.
  @State private var held: OKLCH?

  private struct Channel {
    let label: String
    let path: WritableKeyPath<OKLCH, Double>
    let limit: Double
    let step: Double
    let format: (Double) -> String
  }

  private static let channels: [Channel] = [
    Channel(label: "L", path: \.lightness, limit: 1, step: 0.01) {
      "\(Int(($0 * 100).rounded()))%"
    },
    Channel(label: "C", path: \.chroma, limit: 0.37, step: 0.005) {
      "." + String(1000 + Int(($0 * 1000).rounded())).dropFirst()
    },
    Channel(label: "H", path: \.hue, limit: 360, step: 3) { "\(Int($0.rounded()))°" },
  ]

  private var position: OKLCH { held.flatMap { Color($0) == color ? $0 : nil } ?? color.oklch }

  var body: some View {
    let position = position
    ForEach(Self.channels, id: \.label) { channel in
      HStack {
        Text(channel.label).foreground(.muted)
        slider(for: channel, at: position).identifier(channel.label)
      }
    }
  }

  private func slider(for channel: Channel, at position: OKLCH) -> Slider {
    func moved(to value: Double) -> OKLCH {
      var moved = position
      moved[keyPath: channel.path] = value
      return moved
    }
    let value = Binding(
      get: { position[keyPath: channel.path] },
      set: {
        held = moved(to: $0)
        change(Color(moved(to: $0)))
      })
    let slider = Slider(
      "", value: value, in: 0...channel.limit, step: channel.step, format: channel.format
    )
    .track { Color(moved(to: $0 * channel.limit)) }
    guard let test else { return slider }
    return slider.marking(Self.stretches(upTo: channel.limit) { test.passes(Color(moved(to: $0))) })
  }

  /// The ranges in which `holds`, sampled about as finely as a track has cells.
  private static func stretches(upTo limit: Double, where holds: (Double) -> Bool) -> [ClosedRange<
    Double
  >] {
    let samples = 32
    var (ranges, isOpen): ([ClosedRange<Double>], Bool) = ([], false)
    for value in (0...samples).map({ limit * Double($0) / Double(samples) }) {
      let passes = holds(value)
      if passes { ranges.append((isOpen ? ranges.removeLast().lowerBound : value)...value) }
      isOpen = passes
    }
    return ranges
  }
}
