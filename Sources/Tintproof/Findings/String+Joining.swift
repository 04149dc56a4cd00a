extension String {
  /// Joins `parts` in one allocation. It is for text that a report may need tens of thousands of
  /// times, where interpolation, which regrows the string as it goes, takes several times as long.
  package init(joining parts: String...) {
    self.init(unsafeUninitializedCapacity: parts.reduce(0) { $0 + $1.utf8.count }) { buffer in
      var end = 0
      for var part in parts {
        end = part.withUTF8 { buffer[end...].initialize(fromContentsOf: $0) }
      }
      return end
    }
  }
}
