import TintproofUI

/// The screen that every peer draws, written as a user of the kit would write it. An argument
/// gives another number of rows.
@main
struct BenchScreen: App {
  @Environment(\.app) private var app: AppActions
  @Environment(\.themeStore) private var store: ThemeStore
  @State private var selection: String? = "00000"

  private let rows: [Row] = (0..<rowCount).map(Row.init)

  private static let rowCount: Int =
    CommandLine.arguments.dropFirst().first.flatMap { Int($0) }.map { max($0, 0) } ?? 10_000

  private static let themes: [Theme] = [
    theme("Night", .dark, [0x14161f, 0x1c1f2b, 0x262a3a, 0xdfe3f0, 0x7aa5f5]),
    theme("Paper", .light, [0xfbf8f1, 0xf0ece1, 0xe4dfd0, 0x2b2823, 0x1f5aa6]),
    theme("Forest", .dark, [0x101c16, 0x17261e, 0x20342a, 0xd8eadf, 0x6fcf8f]),
    theme("Ember", .dark, [0x1f1412, 0x2b1c19, 0x3a2622, 0xf2e0d8, 0xf59a5c]),
  ]

  static func makeStore() -> ThemeStore {
    let store = ThemeStore()
    store.preview(themes[0])
    return store
  }

  var body: some View {
    VStack {
      bar(" Theme bench: \(store.theme.name)")
      HStack(spacing: .none) {
        VStack { ForEach(1..<31) { Text(" Item \(padded($0, to: 2))") } }
          .frame(width: 24, height: .fill).background(.raised)
        Table(rows, selection: $selection) {
          TableColumn<Row>("ID", value: \.id, width: 6)
          TableColumn<Row>("Name", value: \.name, width: 22)
          TableColumn<Row>("Status", value: \.status, width: 10)
          TableColumn<Row>("Value", value: \.value, width: 10)
          TableColumn<Row>("Note", value: \.note)
        }
        .striped().border(.tone(.primary))
      }
      bar(" t theme  j down  q quit")
    }
    .onKey("t") {
      let current = Self.themes.firstIndex { $0.id == store.theme.id } ?? 0
      store.preview(Self.themes[(current + 1) % Self.themes.count])
    }
    .onKey("q", action: app.quit)
  }

  private func bar(_ text: String) -> some View {
    Text(text).frame(width: .fill).background(.fill(.primary))
  }

  private static func theme(_ name: String, _ mode: Appearance, _ colors: [UInt32]) -> Theme {
    var theme = Theme.standard
    theme.id = name.lowercased()
    theme.name = name
    theme.appearances = [mode]
    for (role, rgb) in zip(
      [ColorRole.background, .surface, .surfaceRaised, .text, .primary], colors)
    {
      theme[mode][role] = Color(rgb: rgb)
    }
    return theme
  }
}

private struct Row: Identifiable {
  let id: String
  let name: String
  let status: String
  let value: String
  let note: String

  private static let statuses: [String] = ["ok", "warning", "failed"]

  init(_ index: Int) {
    id = padded(index, to: 5)
    name = "component-" + id
    status = Self.statuses[index % 3]
    value = String(index * 7919 % 100_000)
    note = "Sample text for row " + String(index)
  }
}

private func padded(_ number: Int, to width: Int) -> String {
  let digits = String(number)
  return String(repeating: "0", count: max(width - digits.utf8.count, 0)) + digits
}
