import Tintproof
import TintproofComponents
import TintproofViews

/// The row below a ``CodeView`` that shows the query and counts its matches.
struct CodeSearchBar: View {
  let controller: CodeController

  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    let state = controller.state
    HStack(spacing: .sm) {
      Icon.search.foreground(.muted)
      if state.isTypingQuery {
        TextField("", text: controller.query)
          .selectsAllOnFocus()
          .onSubmit(controller.endTyping)
          .accessibilityLabel(environment.localized(.codeSearchLabel))
          .focused(Binding(get: { state.isTypingQuery }, set: { state.isTypingQuery = $0 }))
          .environment(\.density, .compact)
      } else {
        Text(state.search.query).lineLimit(1).frame(width: .fill)
          .onClick { state.isTypingQuery = true }
      }
      if !state.search.query.isEmpty { count(of: state.search).fixedSize() }
    }
  }

  private func count(of search: TextSearch) -> Text {
    if search.isComplete, search.matches.isEmpty {
      return Text(environment.localized(.codeNoMatch)).foreground(.tone(.error))
    }
    let position = search.current.map { "\($0 + 1)" } ?? "–"
    let total = "\(search.matches.count)\(search.isComplete ? "" : "+")"
    let phrase = Phrase.codeMatchCount.with("position", position).with("total", total)
    return Text(environment.localized(phrase)).foreground(.muted)
  }
}
