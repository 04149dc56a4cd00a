import TintproofUI

extension CatalogPage {
  static let diffColors: CatalogPage = CatalogPage(
    "tokens/diff", title: "Diff and tints",
    summary: "Quiet backgrounds on which any ink stays readable.",
    examples: [
      Example("A change") { Patch() },
      Example("Tints") { TintTable() },
      Example("Diff roles") { RoleTable(.diff) },
      Example(
        "In Swift",
        code: """
          Text("+ canary: 5").background(.diffAdded)
          Text("Rolling back").foreground(.tone(.error))
            .background(.tint(.error))
          """
      ) {
        HStack(spacing: .md) {
          Text("+ canary: 5").background(.diffAdded)
          Text("Rolling back").foreground(.tone(.error)).background(.tint(.error))
        }
      },
    ])
}

private struct Patch: View {
  var body: some View {
    VStack {
      HStack {
        Text("Sources/Deploy/Plan.swift").bold().lineLimit(1)
        Spacer()
        Text("+3").foreground(.tone(.success))
        Text("−2").foreground(.tone(.error))
      }
      PatchLine(40, 40, "k|func| f|start|() k|async throws| {")
      PatchLine(41, nil, "  k|let| limit o|=| ", changed: "n|30|", " c|// seconds|")
      PatchLine(42, nil, "  k|try await| f|push|(to: ", changed: "t|Region|.p|all|", ")")
      PatchLine(nil, 41, "  k|let| limit o|=| ", changed: "n|120|", " c|// seconds|")
      PatchLine(nil, 42, "  k|try await| f|push|(to: ", changed: "region, canary: n|5|", ")")
      PatchLine(nil, 43, #"  log.f|info|(s|"canary is live"|)"#)
      PatchLine(43, 44, "}")
    }
    .environment(\.layoutDirection, .leftToRight)
  }
}

/// One line of a unified diff. It is added if it has no old number, and removed if no new one.
private struct PatchLine: View {
  private let old: Int?
  private let new: Int?
  private let start: String
  private let changed: String
  private let end: String

  @Environment(\.paintsSurfaces) private var paintsSurfaces: Bool

  init(_ old: Int?, _ new: Int?, _ start: String, changed: String = "", _ end: String = "") {
    self.old = old
    self.new = new
    self.start = start
    self.changed = changed
    self.end = end
  }

  var body: some View {
    if old == nil {
      row(sign: Text("+").foreground(.tone(.success)), words: .diffAddedStrong)
        .background(.diffAdded)
    } else if new == nil {
      row(sign: Text("−").foreground(.tone(.error)), words: .diffRemovedStrong)
        .background(.diffRemoved)
    } else {
      row(sign: Text(" "), words: .background)
    }
  }

  private func row(sign: Text, words: Surface) -> some View {
    HStack(spacing: .none) {
      ForEach([old, new].enumerated(), id: \.offset) { _, number in
        Text(number.map(String.init) ?? "").foreground(.muted).frame(width: 3, alignment: .trailing)
      }
      sign.bold().padding(Insets(columns: 1, rows: 0)).fixedSize()
      Text(markedCode: start)
      Text(markedCode: changed).underline(!paintsSurfaces).background(words)
      Text(markedCode: end)
    }
    .frame(width: .fill, height: 1)
  }
}

private struct TintTable: View {
  private static let messages: [Tone: String] = [
    .primary: "Upgrade to Team", .accent: "New in 4.2", .success: "Deployed to fra",
    .warning: "Disk is 91% full", .error: "Build failed", .info: "Next run at 02:00",
  ]

  @Environment(\.colors) private var colors: ColorScheme

  var body: some View {
    VStack {
      ForEach(colors.tones, id: \.self) { tone in
        HStack {
          (Icon(status: tone) ?? .dot).foreground(.tone(tone))
          Text(tone.tint.name).foreground(.tone(tone)).lineLimit(1).frame(width: 13)
          Text(Self.messages[tone] ?? "").lineLimit(1).frame(width: .fill)
          Text("\(colors[tone.tint])").foreground(.muted).fixedSize()
        }
        .padding(.horizontal, .sm).background(.tint(tone))
      }
    }
  }
}
