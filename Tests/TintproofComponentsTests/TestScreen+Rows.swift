import TintproofTesting

extension TestScreen {
  /// Each row of the screen, without the spaces at its end.
  var trimmedRows: [String] {
    text.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
  }
}
