import TintproofSystem

/// A file whose id belongs to another in its folder: the one that is named for the id, or else the
/// first that has it.
struct IDClash: Sendable {
  /// The file's place among the folder's.
  let loser: Int
  private let id: String
  private let ownerPath: String

  static func all(among ids: [String?], ofFiles paths: [String]) -> [IDClash] {
    var owners = [String: Int](minimumCapacity: ids.count)
    var clashes: [IDClash] = []
    for case (let index, let id?) in ids.enumerated() {
      guard let earlier = owners.updateValue(index, forKey: id) else { continue }
      let (owner, loser) =
        Path.name(of: paths[index]) == id + ".json" ? (index, earlier) : (earlier, index)
      owners[id] = owner
      clashes.append(IDClash(loser: loser, id: id, ownerPath: paths[owner]))
    }
    return clashes
  }

  /// - Parameter theme: The theme of the losing file, if it loaded.
  func warning(in theme: Theme?) -> Finding {
    Finding(
      severity: .warning, code: .duplicate,
      message: "the id \(id.quotedForMessage) already means \(ownerPath)",
      help: "give this theme an id of its own",
      location: theme?.provenance.lineage.map {
        $0.file.location(of: $0.declaration.id?.range ?? $0.declaration.start)
      })
  }
}
