extension Theme {
  package static let idRule: String = "a name without slashes or control characters"

  package static func isValid(id: String) -> Bool {
    !id.isEmpty && !id.utf8.contains(UInt8(ascii: "/")) && !id.hasControls
  }
}
