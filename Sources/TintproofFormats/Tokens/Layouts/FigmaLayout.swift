/// Figma variables: a response from the REST API, or one collection exported by a plug-in.
enum FigmaLayout {
  static func recognizes(_ root: FileValue) -> Bool {
    variables(in: root).first?["valuesByMode"] != nil
  }

  static func layout(of roots: [FileValue]) -> TokenLayout {
    var layout = TokenLayout(choices: [])
    let paths = paths(in: roots, notes: &layout.notes)
    layout.variablePaths = paths
    for root in roots {
      var byMode: [String: [TokenSource]] = [:]
      for variable in colors(in: root) {
        let path = variable["id"]?.string.flatMap { paths[$0] } ?? path(of: variable)
        for (mode, value) in variable["valuesByMode"]?.members ?? [] {
          byMode[mode, default: []].append(TokenSource(value: value, path: path, isColor: true))
        }
      }
      var unlisted = Set(byMode.keys)
      let collections = (root["meta"] ?? root)["variableCollections"]?.members.map(\.value)
      for collection in collections ?? [root] {
        let modes = modes(of: collection)
        unlisted.subtract(modes.map(\.id))
        let fallback = collection["defaultModeId"]?.string
        layout.choices.append(
          TokenChoice(
            name: collection["name"]?.string ?? "",
            options: modes.map { TokenChoice.Option($0.name, byMode[$0.id] ?? []) },
            defaultName: modes.first { $0.id == fallback }?.name))
      }
      // Modes that no collection names are known only by their ids.
      let options = unlisted.sorted().map { TokenChoice.Option($0, byMode[$0] ?? []) }
      if !options.isEmpty { layout.choices.append(TokenChoice(options: options)) }
    }
    return layout
  }

  /// The path of each variable by id. Collections may share a name, as when a theme's `primary` is an
  /// alias of a palette's. The alias then keeps the name, and the others go under their ids.
  private static func paths(in roots: [FileValue], notes: inout [String]) -> [String: [String]] {
    func isAlias(_ variable: FileValue) -> Bool {
      variable["valuesByMode"]?.members.contains { $0.value["id"] != nil } ?? false
    }
    var paths: [String: [String]] = [:]
    var shared: [String] = []
    for (path, variables) in Dictionary(grouping: roots.flatMap(colors), by: path(of:)) {
      let owner = variables.last(where: isAlias) ?? variables.last
      let targets = Set(
        variables.flatMap { $0["valuesByMode"]?.members ?? [] }.compactMap {
          $0.value["id"]?.string
        })
      for variable in variables {
        guard let id = variable["id"]?.string else { continue }
        // A file for each mode repeats its variables, and may give them new ids.
        let isRepeat = variable.file !== owner?.file && !targets.contains(id)
        let isOwner = id == owner?["id"]?.string || isRepeat
        paths[id] = isOwner ? path : [id]
        if !isOwner { shared.append(path.dotted) }
      }
    }
    if !shared.isEmpty {
      notes.append(
        "several variables share a name, and only one is matched: \(Set(shared).sorted().listed(atMost: 4))"
      )
    }
    return paths
  }

  private static func path(of variable: FileValue) -> [String] {
    (variable["name"]?.string ?? "").split(separator: "/").map(String.init)
  }

  private static func colors(in root: FileValue) -> [FileValue] {
    variables(in: root).filter { ($0["resolvedType"] ?? $0["type"])?.string == "COLOR" }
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
