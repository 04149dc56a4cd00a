import TintproofUI

/// How well a tint or a diff background shows, and which inks are adjusted to pass on it.
struct GroundNote: View {
  let ground: Surface
  let scheme: ColorScheme

  var body: some View {
    VStack {
      visibility.lineLimit(1)
      Text(adjustments).lineLimit(1)
      Text("└─┘").foreground(.tone(.success)) + Text(" text needs no adjusting").foreground(.muted)
    }
  }

  private var visibility: Text {
    // Changed words are seen against their line, and all other grounds against the page.
    let around = ground.role.source.flatMap { $0.group == .diff ? $0 : nil } ?? .background
    let distance = scheme[ground.role].distance(to: scheme[around])
    let thousandths = Int(distance * 1000)
    let gap = Text("\(thousandths / 1000).\(String(1000 + thousandths % 1000).dropFirst())")
    let isFaint = distance < ColorScheme.groundDistance
    return gap + Text(" from \(around)")
      + Text(isFaint ? ": too faint" : "").foreground(.tone(.warning))
  }

  private var adjustments: String {
    let adjusted = inks.filter {
      scheme.colors(of: ColorPair($0, on: .surface(ground))).foreground != scheme[$0.role]
    }
    guard let first = adjusted.first else { return "Adjusts no ink" }
    return "Adjusts \(first.role)" + (adjusted.count > 1 ? " and \(adjusted.count - 1) more" : "")
  }

  /// Any ink may be drawn on the ground, but code is seldom drawn on a tint.
  private var inks: [Ink] {
    let code: [Ink] = [
      .syntaxKeyword, .syntaxString, .syntaxNumber, .syntaxComment, .syntaxFunction, .syntaxType,
      .syntaxProperty, .syntaxOperator,
    ]
    return [.text, .muted, .link] + scheme.tones.map(Ink.tone)
      + (ground.role.group == .diff ? code : [])
  }
}

extension ColorScheme {
  /// The tint or diff background that has this role, if any does.
  func ground(of role: ColorRole) -> Surface? {
    let diff: [Surface] = [.diffAdded, .diffRemoved, .diffAddedStrong, .diffRemovedStrong]
    return (diff + tones.map(Surface.tint)).first { $0.role == role }
  }
}
