import Tintproof

extension ExportFormat {
  /// A theme for btop.
  public static let btop: ExportFormat = ExportFormat(
    "btop", "theme",
    commentMark: "#",
    destination: """
      Save it as `~/.config/btop/themes/ID.theme`, and choose it in btop's options.
      """
  ) { BtopWriter(theme: $0).text }
}

/// Writes a btop theme. btop draws text in the colours between a gradient's stops, which can be
/// darker than either stop, so those are checked too.
private struct BtopWriter {
  private typealias Setting = (key: String, color: Color)

  private let scheme: ColorScheme
  private let ratio: Double
  private let colors: ReadableColors

  init(theme: Theme) {
    scheme = theme[theme.appearance(for: .dark)]
    ratio = theme.level.textRatio
    colors = ReadableColors(scheme, level: theme.level)
  }

  var text: String {
    let sections = [page, processList, highlightedRows, graphs].flatMap { settings in
      [""] + settings.map { "theme[\($0.key)]=\"\($0.color)\"" }
    }
    return String(lines: sections)
  }

  private var background: Color { scheme[.background] }

  private var page: [Setting] {
    let boxes: [Setting] = ["cpu", "mem", "net", "proc"].map { ("\($0)_box", mark(.borderStrong)) }
    return [
      ("main_bg", background), ("title", ink(.text)), ("graph_text", ink(.textMuted)),
      ("hi_fg", ink(.primaryText)), ("proc_misc", ink(.successText)),
      ("meter_bg", scheme[.border]), ("div_line", scheme[.border]),
    ] + boxes
  }

  /// Rows fade from `main_fg` to `inactive_fg`, and names go from there up the process gradient.
  private var processList: [Setting] {
    let keys = ["main_fg", "inactive_fg", "process_start", "process_mid", "process_end"]
    // The quietest ink that can still be read, since `inactive_fg` also fills empty graphs.
    let stops = textGradient([.text, .textDisabled, .text, .warningText, .errorText])
    return zip(keys, stops).map { ($0, $1) }
  }

  private var highlightedRows: [Setting] {
    let banners: [Setting] = [
      ("proc_pause_bg", scheme[.warningTint]), ("proc_follow_bg", scheme[.infoTint]),
      ("proc_banner_bg", scheme[.accentTint]),
    ]
    return [
      ("selected_bg", scheme[.selection]), ("selected_fg", ink(.onSelection, on: .selection)),
      ("followed_bg", scheme[.info]), ("followed_fg", ink(.onInfo, on: .info)),
      ("proc_banner_fg", colors.ink(scheme[.text], on: banners.map(\.color)).value),
    ] + banners
  }

  private var graphs: [Setting] {
    let gradients: KeyValuePairs<String, [Color]> = [
      "cpu": textGradient([.successText, .warningText, .errorText]),
      "temp": textGradient([.infoText, .warningText, .errorText]),
      "used": series(.chart1), "available": series(.chart2),
      "cached": series(.chart3), "free": series(.chart4),
      "download": series(.chart1), "upload": series(.chart2),
    ]
    return gradients.flatMap { name, stops -> [Setting] in
      zip(["start", "mid", "end"], stops).map { ("\(name)_\($0)", $1) }
    }
  }

  private func ink(_ role: ColorRole, on ground: ColorRole = .background) -> Color {
    colors.ink(scheme[role], on: [scheme[ground]]).value
  }

  private func mark(_ role: ColorRole) -> Color {
    colors.mark(scheme[role], on: [background]).value
  }

  /// One hue that grows stronger with the value.
  private func series(_ role: ColorRole) -> [Color] {
    [0.3, 0.15, 0].map {
      colors.mark(scheme[role].mixed(with: background, by: $0), on: [background]).value
    }
  }

  /// The roles as stops, strengthened until every colour between them is readable.
  private func textGradient(_ roles: [ColorRole]) -> [Color] {
    let inks = roles.map { ink($0) }
    let candidates = (0...Color.strengtheningSteps).lazy.map { steps in
      inks.map { $0.strengthened(on: background, steps: steps) }
    }
    return candidates.first { zip($0, $0.dropFirst()).allSatisfy(isReadableBetween) } ?? inks
  }

  /// Blends as btop does: each sRGB channel in 100 whole steps.
  private func isReadableBetween(_ start: Color, _ end: Color) -> Bool {
    (0...100).allSatisfy { percent in
      func blend(_ channel: KeyPath<Color, UInt8>) -> UInt8 {
        let first = Int(start[keyPath: channel])
        return UInt8(first + percent * (Int(end[keyPath: channel]) - first) / 100)
      }
      let color = Color(red: blend(\.red), green: blend(\.green), blue: blend(\.blue))
      return color.contrast(with: background) >= ratio
    }
  }
}
