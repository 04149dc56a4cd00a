/// The JSON of Material Theme Builder: schemes of plain colour strings, and tonal palettes.
enum MaterialLayout {
  static func recognizes(_ root: FileValue) -> Bool {
    root["schemes"]?.members.contains { $0.value["onPrimary"]?.string != nil } ?? false
  }

  static func layout(of root: FileValue) -> TokenLayout {
    func colors(in group: FileValue, under path: [String]) -> [TokenSource] {
      group.members.map { TokenSource(value: $0.value, path: path + [$0.key], isColor: true) }
    }
    let palettes = (root["palettes"]?.members ?? []).flatMap {
      colors(in: $0.value, under: ["palettes", $0.key])
    }
    let extended = (root["extendedColors"]?.elements ?? []).compactMap { entry -> TokenSource? in
      guard let name = entry["name"]?.string, let color = entry["color"] else { return nil }
      return TokenSource(value: color, path: [name], isColor: true)
    }
    let schemes = (root["schemes"]?.members ?? []).map {
      TokenChoice.Option($0.key, colors(in: $0.value, under: []))
    }
    return TokenLayout(choices: [
      TokenChoice(always: extended), TokenChoice(options: schemes), TokenChoice(always: palettes),
    ])
  }
}
