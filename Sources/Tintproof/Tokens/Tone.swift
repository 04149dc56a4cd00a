/// A colour with a meaning, which has four roles: a fill, the label on it, a form for text, and a
/// tint.
///
/// Six are built in. Writing the fill of any other declares it, and a scheme that lacks a tone
/// draws it as ``accent``.
///
/// ```swift
/// var theme = Theme.standard
/// let staging = Tone("staging")
/// theme.light[staging.fill] = "#7048E8"  // onStaging and stagingText follow
/// ```
public struct Tone: Sendable, Hashable, BitwiseCopyable, CustomStringConvertible {
  /// The solid colour, such as `primary`.
  public let fill: ColorRole

  /// The brand colour, for the main action.
  public static let primary: Tone = Tone(fill: .primary)
  /// A second colour, for highlights.
  public static let accent: Tone = Tone(fill: .accent)
  /// Something went well.
  public static let success: Tone = Tone(fill: .success)
  /// Something needs attention.
  public static let warning: Tone = Tone(fill: .warning)
  /// Something failed, or an action is destructive.
  public static let error: Tone = Tone(fill: .error)
  /// Neutral information.
  public static let info: Tone = Tone(fill: .info)

  /// The tones that every theme has.
  public static let builtIn: [Tone] = ColorRole.core.filter { $0.part == .fill }.compactMap(\.tone)
  /// The tones that report a state, and so must be told apart with any colour vision.
  public static let statuses: [Tone] = [.success, .warning, .error, .info]

  /// The tone with this name, which is also the name of its fill.
  ///
  /// A theme can declare it if the name has up to 40 ASCII letters, digits, `-` and `_`, starts
  /// with a letter, and is no role's name. A longer name, or one with other characters, stays in
  /// memory until the program ends.
  public init(_ name: String) {
    fill =
      Self.builtIn.first { $0.name == name }?.fill
      ?? ColorRole(row: ColorRole.accent.row, declaredName: ToneName(name))
  }

  init(fill: ColorRole) {
    self.fill = fill
  }

  /// The name in theme files.
  public var name: String { fill.name }

  /// The name.
  public var description: String { name }

  /// Text on the fill, such as `onPrimary`.
  public var label: ColorRole { role(.label) }
  /// The tone as text or marks on a surface, such as `primaryText`.
  public var text: ColorRole { role(.text) }

  /// A quiet background in the tone's hue, such as `primaryTint`.
  public var tint: ColorRole {
    let place = (fill.row - ColorRole.primary.row) / UInt8(ColorRole.Part.core.count)
    return ColorRole(row: ColorRole.primaryTint.row + place, declaredName: fill.declaredName)
  }

  /// The tone's core roles, which do not include its tint.
  package var roles: [ColorRole] { ColorRole.Part.core.map(role) }

  /// Whether the name stays in memory after the tone is gone.
  package var isInterned: Bool { fill.declaredName.isInterned }

  private func role(_ part: ColorRole.Part) -> ColorRole {
    ColorRole(row: fill.row + part.rawValue, declaredName: fill.declaredName)
  }
}

// The rules for declaring a tone in a theme file.
extension Tone {
  /// How many tones a theme file can declare.
  package static let declarationLimit: Int = 64
  static let nameRule: String = "a short name of letters and digits"

  /// Whether a theme file can declare a tone of this name.
  package static func isValid(name: String) -> Bool {
    name.count <= ToneName.lengthLimit && name.first?.isLetter == true
      && !name.lowercased().hasPrefix("x-")
      && name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-" || $0 == "_") }
  }

  /// The core role that has the same key as one of a new tone's roles, in a file that declares
  /// `tones`. A tone may take the name of a content role, since themes are older than those roles.
  static func role(clashingWith name: String, declaring tones: [Tone]) -> ColorRole? {
    let taken = KeyTable.roles(declaring: tones)
    return [name, "on" + name, name + "Text"].compactMap(taken.index(of:))
      .map { taken.entries[$0].meaning }.first { !$0.isContent }
  }
}
