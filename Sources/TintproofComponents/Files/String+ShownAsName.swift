extension String {
  /// The text with a visible symbol for each character that would break a line or hide in a file's
  /// name. The last plane of Unicode is where the local source keeps bytes that are not UTF-8.
  var shownAsName: String {
    let scalars = unicodeScalars.map { scalar -> Unicode.Scalar in
      switch scalar.value {
      // Unicode's Control Pictures are in the order of the C0 controls.
      case ..<0x20: Unicode.Scalar(0x2400 + scalar.value) ?? "\u{fffd}"
      // Spaces of no width, and the controls of text direction.
      case 0x200b, 0x202a...0x202e, 0x2066...0x2069, 0xfeff, 0x10_0000...: "\u{fffd}"
      default: scalar
      }
    }
    return String(UnicodeScalarView(scalars))
  }
}
