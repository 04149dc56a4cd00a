import TintproofUI

extension Example {
  /// The current theme's tokens of one group, as a theme file writes them.
  static func inFile(_ group: String, _ names: String...) -> Example {
    Example("In a theme file") {
      Themed { environment in
        let members = names.map { name in
          let value = (try? environment.theme.value(at: "\(group).\(name)").description) ?? ""
          return "  \"\(name)\": \(Int(value) == nil ? "\"\(value)\"" : value)"
        }
        WithCode("\"\(group)\": {\n\(members.joined(separator: ",\n"))\n}", language: .json) {}
      }
    }
  }
}
