import Synchronization

/// A colour with a meaning, which has three roles: a fill, the label on it, and a form for text.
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
  /// A place in ``names``. Names are interned so that styles stay plain integers.
  let index: Int32

  private static let builtInNames: [String] = [
    "primary", "accent", "success", "warning", "error", "info",
  ]
  private static let names: Mutex<(list: [String], indexes: [String: Int32])> = Mutex(
    (builtInNames, Dictionary(uniqueKeysWithValues: zip(builtInNames, 0...))))

  /// The brand colour, for the main action.
  public static let primary: Tone = Tone(index: 0)
  /// A second colour, for highlights.
  public static let accent: Tone = Tone(index: 1)
  /// Something went well.
  public static let success: Tone = Tone(index: 2)
  /// Something needs care.
  public static let warning: Tone = Tone(index: 3)
  /// Something failed, or destroys.
  public static let error: Tone = Tone(index: 4)
  /// A neutral remark.
  public static let info: Tone = Tone(index: 5)

  /// The tones that every theme has.
  public static let builtIn: [Tone] = [.primary, .accent, .success, .warning, .error, .info]
  /// The tones that report a state, and so must be told apart with any colour vision.
  public static let statuses: [Tone] = [.success, .warning, .error, .info]

  /// The tone with this name, which is also the name of its fill.
  ///
  /// A theme can declare it if the name has up to 40 ASCII letters, digits, `-` and `_`, starts
  /// with a letter, and is no role's name.
  public init(_ name: String) {
    index = Self.names.withLock { names in
      if let known = names.indexes[name] { return known }
      let next = Int32(names.list.count)
      names.list.append(name)
      names.indexes[name] = next
      return next
    }
  }

  init(index: Int32) {
    self.index = index
  }

  /// The name in theme files.
  public var name: String {
    isBuiltIn ? Self.builtInNames[Int(index)] : Self.names.withLock { $0.list[Int(index)] }
  }

  /// The name.
  public var description: String { name }

  /// The solid colour, such as `primary`.
  public var fill: ColorRole { ColorRole(.fill, of: self) }
  /// Words on the fill, such as `onPrimary`.
  public var label: ColorRole { ColorRole(.label, of: self) }
  /// The tone as words or marks on a surface, such as `primaryText`.
  public var text: ColorRole { ColorRole(.text, of: self) }

  package var roles: [ColorRole] { [fill, label, text] }

  var isBuiltIn: Bool { index < 6 }
}
