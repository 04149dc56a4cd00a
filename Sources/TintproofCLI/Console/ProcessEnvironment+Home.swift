import TintproofSystem

extension ProcessEnvironment {
  /// `text` with `~` for the home folder, which would give away the person's name in a bug report.
  func hidingHome(in text: String) -> String {
    guard let home = self["HOME"].map({ Path.join($0, "") }), home.hasPrefix("/"), home != "/"
    else { return text }
    return text.replacing(home, with: "~/")
  }
}
