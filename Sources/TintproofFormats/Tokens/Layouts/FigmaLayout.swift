/// Figma variables: a response from the REST API, or one collection exported by a plug-in.
enum FigmaLayout {
  static func recognizes(_ root: FileValue) -> Bool {
    variables(in: root).first?["valuesByMode"] != nil
  }

  static func layout(of roots: [FileValue]) -> TokenLayout {
    var layout = TokenLayout(choices: [])
    for root in roots {
      var byMode: [String: [TokenSource]] = [:]
      for variable in variables(in: root) {
        guard (variable["resolvedType"] ?? variable["type"])?.string == "COLOR" else { continue }
        let path = (variable["name"]?.string ?? "").split(separator: "/").map(String.init)
        if let id = variable["id"]?.string { layout.variablePaths[id] = path }
        for (mode, value) in variable["valuesByMode"]?.members ?? [] {
          byMode[mode, default: []].append(TokenSource(value: value, path: path, isColor: true))
        }
      }
      let collections = (root["meta"] ?? root)["variableCollections"]?.members.map(\.value)
      for collection in collections ?? [root] {
        let modes = modes(of: collection)
        let fallback = collection["defaultModeId"]?.string
        layout.choices.append(
          TokenChoice(
            name: collection["name"]?.string ?? "",
            options: modes.map { TokenChoice.Option($0.name, byMode[$0.id] ?? []) },
            defaultName: modes.first { $0.id == fallback }?.name))
      }
    }
    return layout
  }

  private static func variables(in root: FileValue) -> [FileValue] {
    guard let list = (root["meta"] ?? root)["variables"] else { return [] }
    return list.elements + list.members.map(\.value)
  }

  private static func modes(of collection: FileValue) -> [(id: String, name: String)] {
    guard let modes = collection["modes"] else { return [] }
    return modes.elements.map { ($0["modeId"]?.string ?? "", $0["name"]?.string ?? "") }
      + modes.members.map { ($0.key, $0.value.string ?? "") }
  }
}
