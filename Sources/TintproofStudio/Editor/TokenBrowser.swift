import TintproofUI

/// A list of tokens, above the controls for the selected one.
struct TokenBrowser: View {
  @Bindable var model: StudioModel
  let tokens: [EditableToken]
  let table: TokenTable

  /// The colours start on the brand if the theme has one, since `primary` changes only one mode.
  private var initialToken: EditableToken? {
    let ids = model.section == .colors ? [BrandTokens.primaryID, ColorRole.primary.name] : []
    return tokens.first { ids.contains($0.id) } ?? tokens.first(where: \.isSelectable)
  }

  var body: some View {
    let token = tokens.first { $0.id == model.selection[model.section] } ?? initialToken
    let selection = Binding(get: { token?.id }, set: { model.selection[model.section] = $0 })
    VStack {
      List(tokens, selection: selection) { TokenLine(token: $0, fails: problem(with: $0) != nil) }
        .selectable { $0.isSelectable }
        .onActivate { _ in model.focus = .value }
        .identifier("tokens")
        .focused($model.focus, equals: .list)
        .interceptKey(.enter, label: "change", when: token != nil) { model.focus = .value }
      if let token {
        Divider()
        TokenDetail(
          model: model, token: token, level: table.theme.level, problem: problem(with: token)
        )
        .id(token.keys + [token.id])
      }
    }
    .keyBindings(token.map(keys) ?? [])
    .onChange(of: token?.id, initial: true) { _ in model.showPage(of: token) }
  }

  private func keys(for token: EditableToken) -> [KeyBinding] {
    var keys: [KeyBinding] = []
    if let problem = problem(with: token), problem.suggestion != nil {
      keys.append(KeyBinding(["s"], "take suggestion") { model.takeSuggestion(of: problem) })
    }
    if token.origin == .written {
      keys.append(KeyBinding(["r"], "reset") { model.reset(token) })
    }
    return keys
  }

  private func problem(with token: EditableToken) -> Finding? {
    guard case .role(let role, _) = token.kind else { return nil }
    let errors = model.workspace.findings.filter {
      $0.severity == .error && $0.appearance == table.mode
    }
    return errors.first { $0.foreground == role } ?? errors.first { $0.background == role }
  }
}

private struct TokenLine: View {
  let token: EditableToken
  let fails: Bool

  var body: some View {
    switch token.kind {
    case .heading: Text(token.title.uppercased()).foreground(.muted)
    case .hint: Text(token.title).foreground(.muted).italic().lineLimit(1)
    default:
      HStack {
        if let color = token.color { Swatch(color).frame(width: 2) }
        Text(token.title).lineLimit(1).frame(width: .fill)
        if fails { Icon.error.foreground(.tone(.error)) }
        if token.color != nil {
          Text(token.origin.rawValue).foreground(token.origin == .written ? .text : .muted)
        } else {
          Text(token.value).lineLimit(1).foreground(token.origin == .written ? .text : .muted)
          Text(token.origin == .written ? "•" : " ")
        }
      }
    }
  }
}
