import TintproofSystem

extension Finding {
  package init(_ error: FileError) {
    let isLimit = if case .tooLarge = error.cause { true } else { false }
    self.init(
      severity: .error, code: isLimit ? .limit : .file,
      message: "cannot read \(error.path): \(error.reason)")
  }
}
