extension Finding {
  /// An error for a name that is not among those known, with the likeliest or else a list.
  package static func notFound(_ kind: String, _ name: String, among known: [String]) -> Finding {
    let shownLimit = 12
    var seen: Set<String> = []
    let known = known.filter { seen.insert($0).inserted }
    let nearest = Spelling.nearest(to: name, in: known)
    let list =
      known.prefix(shownLimit).joined(separator: ", ") + (known.count > shownLimit ? ", …" : "")
    return Finding(
      severity: .error, code: .notFound, message: "there is no \(kind) \(name.quotedForMessage)",
      help: nearest.map { "did you mean \($0.quotedForMessage)?" }
        ?? (known.isEmpty ? "no \(kind)s are known" : "the known \(kind)s are \(list)"),
      suggestion: nearest)
  }
}
