import TintproofUI

/// The validator's findings, with buttons that fix them.
struct FindingList: View {
  @Bindable var model: StudioModel

  @State private var selected: Int = 0

  var body: some View {
    let findings = model.workspace.findings
    if findings.isEmpty {
      EmptyState(
        "Readable everywhere", message: "Every pair passes, in light and dark.", tone: .success
      ) {
        Button("Save") { model.save() }.focused($model.focus, equals: .list)
      }
    } else {
      let index = min(selected, findings.count - 1)
      let finding = findings[index]
      VStack {
        List(
          findings.indices, id: \.self,
          selection: Binding(get: { index }, set: { selected = $0 ?? 0 })
        ) {
          line(for: findings[$0])
        }
        .onActivate { model.edit(findings[$0]) }
        .identifier("problems")
        .focused($model.focus, equals: .list)
        .interceptKey(.enter, label: "go to role") { model.edit(finding) }
        Divider()
        FindingText(finding: finding, isBrief: false).frame(height: 6)
        HStack {
          Button("Take suggestion", variant: .secondary) { model.takeSuggestion(of: finding) }
            .disabled(finding.suggestion == nil)
          // A repair fixes errors, but not warnings.
          Button("Fix all", action: model.repair)
            .disabled(!findings.contains { $0.severity == .error })
        }
        .padding(Insets(bottom: 1))
      }
      .keyBindings(
        finding.suggestion == nil
          ? [] : [KeyBinding(["s"], "take suggestion") { model.takeSuggestion(of: finding) }])
    }
  }

  private func line(for finding: Finding) -> some View {
    let isError = finding.severity == .error
    return HStack {
      (isError ? Icon.error : .warning).foreground(.tone(isError ? .error : .warning))
      Text(finding.pairName ?? finding.message).lineLimit(1).frame(width: .fill)
      Text(finding.appearance?.rawValue ?? "").foreground(.muted)
    }
  }
}

/// The message of a finding, and its suggested colour.
struct FindingText: View {
  let finding: Finding
  let isBrief: Bool

  var body: some View {
    VStack {
      if isBrief, let name = finding.pairName, let ratio = finding.ratio,
        let required = finding.required
      {
        Text(name).foreground(.tone(.error)).lineLimit(1)
        Text("is \(ContrastRatio(ratio)), and needs \(ContrastRatio(required))")
      } else {
        Text(finding.message)
      }
      if let suggestion = finding.suggestion, let color = try? Color(css: suggestion) {
        HStack {
          Text("s").bold() + Text(" takes \(suggestion)").foreground(.muted)
          Swatch(color).frame(width: 2)
        }
      } else if let help = finding.help, !isBrief {
        Text(help).foreground(.muted)
      }
    }
  }
}

extension Finding {
  fileprivate var pairName: String? {
    guard severity == .error, let foreground, let background else { return nil }
    return "\(foreground) on \(background)"
  }
}
