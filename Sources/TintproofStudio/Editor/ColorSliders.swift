import TintproofUI

/// Sliders for lightness, chroma and hue. Each track shows the colours that its slider can give.
struct ColorSliders: View {
  let color: Color
  /// For a role, marks the part of each track that has enough contrast.
  let check: ContrastCheck?
  let change: (Color) -> Void

  /// The exact position of the sliders. A `Color` has only 24 bits, and a grey has no hue, so
  /// computing the position from the colour would make the sliders drift.
  @State private var exactPosition: OKLCH?

  private struct OKLCHChannel {
    let label: String
    let path: WritableKeyPath<OKLCH, Double>
    let limit: Double
    let step: Double
    let format: (Double) -> String
  }

  private static let channels: [OKLCHChannel] = [
    OKLCHChannel(label: "L", path: \.lightness, limit: 1, step: 0.01) {
      "\(Int(($0 * 100).rounded()))%"
    },
    OKLCHChannel(label: "C", path: \.chroma, limit: 0.37, step: 0.005) {
      "." + String(1000 + Int(($0 * 1000).rounded())).dropFirst()
    },
    OKLCHChannel(label: "H", path: \.hue, limit: 360, step: 3) { "\(Int($0.rounded()))°" },
  ]

  private var position: OKLCH {
    exactPosition.flatMap { Color($0) == color ? $0 : nil } ?? color.oklch
  }

  var body: some View {
    let position = position
    ForEach(Self.channels, id: \.label) { channel in
      HStack {
        Text(channel.label).foreground(.muted)
        slider(for: channel, at: position).identifier(channel.label)
      }
    }
  }

  private func slider(for channel: OKLCHChannel, at position: OKLCH) -> Slider {
    func moved(to value: Double) -> OKLCH {
      var moved = position
      moved[keyPath: channel.path] = value
      return moved
    }
    let value = Binding(
      get: { position[keyPath: channel.path] },
      set: {
        exactPosition = moved(to: $0)
        change(Color(moved(to: $0)))
      })
    let slider = Slider(
      "", value: value, in: 0...channel.limit, step: channel.step, format: channel.format
    )
    .track { Color(moved(to: $0 * channel.limit)) }
    guard let check else { return slider }
    return slider.marking(Self.ranges(upTo: channel.limit) { check.passes(Color(moved(to: $0))) })
  }

  /// The ranges in which `holds` is true, from about one sample for each cell of a track.
  private static func ranges(upTo limit: Double, where holds: (Double) -> Bool)
    -> [ClosedRange<Double>]
  {
    let samples = 32
    var ranges: [ClosedRange<Double>] = []
    var isOpen = false
    for value in (0...samples).map({ limit * Double($0) / Double(samples) }) {
      let passes = holds(value)
      if passes { ranges.append((isOpen ? ranges.removeLast().lowerBound : value)...value) }
      isOpen = passes
    }
    return ranges
  }
}
