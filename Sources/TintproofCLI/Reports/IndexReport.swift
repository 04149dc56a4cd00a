import Tintproof
import TintproofAudit
import TintproofJSON

/// The 256-colour indexes of every pair, for apps in other languages.
struct IndexReport {
  let theme: Theme

  var json: JSONValue {
    let header = [
      JSONValue.Member("id", .string(theme.id)),
      JSONValue.Member("level", .string(theme.level.rawValue)), JSONValue.Member("depth", 256),
    ]
    return .object(header + theme.appearances.map { JSONValue.Member($0.rawValue, pairs(in: $0)) })
  }

  private func pairs(in side: Appearance) -> JSONValue {
    let colors = IndexedColors(theme[side], level: theme.level)
    let pairs = ColorPair.checked(tones: theme[side].tones) + ColorPair.exempt
    return .array(
      pairs.map { pair in
        let (ink, ground) = colors[pair]
        return JSONValue(omittingNil: [
          "foreground": .string(pair.foreground.name), "background": .string(pair.background.name),
          "foregroundIndex": .integer(Int(ink)), "backgroundIndex": .integer(Int(ground)),
          "ratio": .number(Color(xtermIndex: ink).contrast(with: Color(xtermIndex: ground))),
          "required": pair.requiredRatio(at: theme.level).map(JSONValue.number),
        ])
      })
  }
}
