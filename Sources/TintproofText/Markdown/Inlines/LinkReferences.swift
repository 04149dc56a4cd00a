/// Where a link leads.
struct LinkTarget: Equatable {
  var destination: String = ""
  var title: String = ""
}

/// A line such as `[label]: /address "title"`.
struct LinkDefinition {
  let label: String
  let target: LinkTarget
}

/// A document's link definitions, and the texts that use a label which has none yet.
struct LinkReferences {
  /// Every use of a definition repeats its target, so a longer one could make a small text huge.
  private static let targetLimit: Int = 4096
  private static let shardCount: Int = 64

  private struct Entry {
    var target: LinkTarget?
    /// Positions in `waiting`.
    var users: MarkdownCollection<Int> = MarkdownCollection()
  }

  private struct WaitingText: Equatable {
    let text: [UInt8]
    let isUnfinished: Bool
    /// The position of the block in its parent, at each level of the document.
    let path: [Int]
    var labels: Set<String> = []
  }

  /// One table in several parts, so that a change copies only one while the document is shared.
  private var shards: [[String: Entry]] = Array(repeating: [:], count: shardCount)
  private var waiting: MarkdownCollection<WaitingText> = MarkdownCollection()
  /// Positions in `waiting` that have gained a definition.
  private var outdated: Set<Int> = []

  func target(of label: String) -> LinkTarget? {
    shards[Self.shard(of: label)][label]?.target
  }

  /// The first definition of a label wins.
  mutating func define(_ definition: LinkDefinition) {
    let shard: Int = Self.shard(of: definition.label)
    let entry: Entry = shards[shard][definition.label] ?? Entry()
    guard entry.target == nil else { return }
    var target: LinkTarget = definition.target
    if target.destination.utf8.count > Self.targetLimit { target.destination = "" }
    if target.title.utf8.count > Self.targetLimit { target.title = "" }
    outdated.formUnion(entry.users)
    shards[shard][definition.label] = Entry(target: target)
  }

  mutating func wait(for labels: Set<String>, text: [UInt8], isUnfinished: Bool, path: [Int]) {
    waiting.append(WaitingText(text: text, isUnfinished: isUnfinished, path: path))
    register(waiting.count - 1, for: labels)
  }

  /// Parses each outdated text again, once however many of its labels were defined.
  mutating func takeUpdates() -> [(path: [Int], inlines: [MarkdownInline])] {
    defer { outdated = [] }
    return outdated.map { user in
      let source: WaitingText = waiting[user]
      let parsed = InlineParser.parse(
        source.text, references: self, isUnfinished: source.isUnfinished)
      // A new link changes how the brackets after it pair up, which can bring out other labels.
      register(user, for: parsed.missingLabels.subtracting(source.labels))
      return (source.path, parsed.inlines)
    }
  }

  /// Forgets the texts that wait for a definition, because their blocks have been moved or removed.
  mutating func stopWaiting() {
    for label in waiting.lazy.flatMap(\.labels) where target(of: label) == nil {
      shards[Self.shard(of: label)][label] = nil
    }
    waiting = MarkdownCollection()
  }

  private mutating func register(_ user: Int, for labels: Set<String>) {
    for label in labels {
      shards[Self.shard(of: label)][label, default: Entry()].users.append(user)
      waiting[user].labels.insert(label)
    }
  }

  private static func shard(of label: String) -> Int {
    label.hashValue & (shardCount - 1)
  }
}
