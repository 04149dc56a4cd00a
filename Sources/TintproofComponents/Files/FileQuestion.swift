import Tintproof
import TintproofViews

/// A ``FilePicker`` as plain mode asks it: a choice among the entries of one folder at a time.
@MainActor
struct FileQuestion {
  let label: String
  let browser: FolderBrowser
  let home: FolderPath

  /// In plain mode, takes a place among the fields of the form around the picker.
  func joinForm(in context: ViewContext) {
    let environment = context.environment
    guard environment.isPlainMode, environment.isEnabled, let form = environment.form else {
      return
    }
    let choices = ChoiceList(titles: (0..<browser.rowCount).map { title(of: $0, in: environment) })
    let value = FieldValue(
      text: browser.chosen.map(shown) ?? "", kind: .choice(choices.titles),
      set: { take($0, among: choices) }, folder: heading(in: environment), progress: progress)
    form.fields.append(
      FormField(
        label: label.isEmpty ? environment.localized(.nameOrPath) : label,
        help: environment.inheritedByFields.options.help, isRequired: false, value: value,
        problem: nil, hasAppError: false, status: context.state(FieldStatus())))
  }

  private var progress: FieldValue.Progress {
    if case .loading = browser.contents { return .working }
    if browser.isChecking { return .working }
    return browser.chosen == nil ? .unfinished(problem: browser.refusal) : .finished
  }

  private func shown(_ path: FolderPath) -> String { path.abbreviated(home: home).shownAsName }

  private func heading(in environment: EnvironmentValues) -> String {
    guard case .failed(let error) = browser.contents else { return shown(browser.folder) }
    return shown(browser.folder) + ": " + environment.localized(.reason(for: error))
  }

  private func title(of row: Int, in environment: EnvironmentValues) -> String {
    switch browser.row(at: row) {
    case .thisFolder: return environment.localized(.chooseThisFolder)
    case .parent: return "../"
    case .entry(let index):
      guard let entry = browser.listing?.entries[index] else { return "" }
      return entry.name.shownAsName + (entry.kind == .folder ? "/" : "")
    }
  }

  private func take(_ answer: String, among choices: ChoiceList) -> Phrase? {
    guard !answer.isEmpty else { return .mustChoose }
    let row = choices.index(for: answer)
    // The interview answers a rejection in a long list with the names that match.
    if row == nil, choices.isLong, isSearch(answer, among: choices) { return .mustChoose }
    browser.chosen = nil
    if let row { browser.activate(row) } else { browser.go(to: answer) }
    return nil
  }

  /// Whether `answer` is a part of some names, and not a path or a whole name.
  private func isSearch(_ answer: String, among choices: ChoiceList) -> Bool {
    if answer == FieldPrompt.listAll { return true }
    let isPath = answer.contains("/") || [".", "..", "~"].contains(answer)
    let isName = browser.listing?.entries.contains { $0.name == answer } ?? false
    return !isPath && !isName && !choices.matches(for: answer).isEmpty
  }
}
