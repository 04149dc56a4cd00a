/// The options that match a query, best first. It ranks them as a command palette does, and only
/// when the query or the options change.
@MainActor
final class OptionSearch<Value: Equatable> {
  private var values: [Value] = []
  private var query: String = ""
  /// The options in the form that the search takes. They are made when the first letter is typed.
  private var commands: [Command]?
  private var search: CommandSearch = CommandSearch()
  private var isFiltered: Bool = false

  /// The row that Enter acts on.
  var highlight: Int

  init(highlight: Int) {
    self.highlight = highlight
  }

  var count: Int { isFiltered ? search.lines.count : values.count }

  /// The index of a row's option, and the characters of its title that match.
  subscript(row: Int) -> (option: Int, matched: [Int]) {
    guard isFiltered, case .command(let option, let matched) = search.lines[row] else {
      return (row, [])
    }
    return (option, matched)
  }

  func update(query: String, values: [Value], title: (Value) -> String) {
    let isStale = values != self.values
    // Arrays that share their storage are compared at once.
    self.values = values
    guard isStale || query != self.query else { return }
    if isStale { commands = nil }
    if query != self.query { highlight = 0 }
    self.query = query
    isFiltered = !query.allSatisfy(\.isWhitespace)
    guard isFiltered else { return }
    let commands = self.commands ?? values.map { Command(title($0)) {} }
    self.commands = commands
    search.update(query: query, commands: commands)
  }
}
