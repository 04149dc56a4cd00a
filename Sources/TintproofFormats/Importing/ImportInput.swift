/// One of the one or two things that a theme is imported from.
package enum ImportInput {
  case path(String)
  case bytes([UInt8], name: String, folder: String?)

  package static let sizeLimit: Int = ImportSource.sizeLimit
}
