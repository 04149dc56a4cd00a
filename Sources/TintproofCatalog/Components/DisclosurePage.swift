import TintproofUI

extension CatalogPage {
  static let disclosure: CatalogPage = CatalogPage(
    "components/disclosure", title: "Disclosure", summary: "A section that opens and closes.",
    examples: [
      Example(
        "Sections of a form",
        code: """
          DisclosureGroup("Alerts", detail: "On") {
            Text("To ops@acme.example")
            Text("Sent when a deploy fails.")
          }
          """
      ) { Card { BuildSettings() } },
      Example(
        "One open at a time",
        code: """
          @State var open = true
          DisclosureGroup("CI", isExpanded: $open) {
            Text("2 of 214 tests failed")
          }
          """
      ) { Card { PipelineSteps() } },
      Example("States") {
        StateList {
          hosts(isOpen: false)
          Text("closed")
          hosts(isOpen: true)
          Text("open")
          hosts(isOpen: false).focusPreview()
          Text("focused")
          hosts(isOpen: false).disabled()
          Text("disabled")
        }
      },
      .keys(["enter, space": "open or close", "→": "open", "←": "close"]),
    ])

  private static func hosts(isOpen: Bool) -> some View {
    Live(isOpen) { isExpanded in
      DisclosureGroup("Hosts", detail: "2 live", isExpanded: isExpanded) {
        Text("web-1, Frankfurt\nweb-2, Oregon").foreground(.text)
      }
    }
  }
}

private struct BuildSettings: View {
  @State private var showsBuild: Bool = true
  @State private var deploysOnPush: Bool = true
  @State private var cachesPackages: Bool = true
  @State private var buildsDrafts: Bool = false
  @State private var emailsFailures: Bool = true

  var body: some View {
    VStack(spacing: .md) {
      DisclosureGroup("Build", isExpanded: $showsBuild) {
        Toggle("Deploy on push", isOn: $deploysOnPush)
        Toggle("Cache packages", isOn: $cachesPackages)
        DisclosureGroup("Previews") { Toggle("Build drafts too", isOn: $buildsDrafts) }
      }
      DisclosureGroup("Alerts", detail: emailsFailures ? "By email" : "Off") {
        Toggle("Email when a deploy fails", isOn: $emailsFailures)
      }
      DisclosureGroup("Variables", detail: "2 set") { Text("REGION=eu-central-1\nLOG_LEVEL=info") }
    }
    .frame(width: .fill)
  }
}

private struct PipelineSteps: View {
  @State private var open: String? = "Test"

  var body: some View {
    VStack {
      step("Check out", took: "2 s") { result(.success, "Fetched main at 4f2c9e1") }
      step("Build", took: "1 min 48 s") { result(.success, "Compiled 312 files") }
      step("Test", took: "41 s, 2 failed") {
        result(.success, "212 tests passed")
        result(.error, "Totals round to the nearest cent")
        result(.error, "A refund keeps its currency")
      }
      step("Package", took: "skipped") { Text("Runs when the tests pass.").foreground(.muted) }
      step("Deploy", took: "skipped") { Text("Runs after Package.").foreground(.muted) }
    }
    .frame(width: .fill)
  }

  private func step(_ name: String, took: String, @ViewBuilder log: @escaping () -> some View)
    -> some View
  {
    let isOpen = Binding(get: { open == name }, set: { open = $0 ? name : nil })
    return DisclosureGroup(name, detail: took, isExpanded: isOpen, content: log)
  }

  private func result(_ tone: Tone, _ message: String) -> some View {
    HStack {
      Icon(status: tone).foreground(.tone(tone))
      Text(message)
    }
  }
}
