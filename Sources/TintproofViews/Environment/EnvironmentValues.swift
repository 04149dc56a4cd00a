import Tintproof

/// What a view inherits from the views above it.
///
/// Read a value with ``Environment``, and set one with ``View/environment(_:_:)``.
@MainActor
public struct EnvironmentValues {
  var styleSheet: StyleSheet
  weak let host: ViewHost?
  private var custom: [ObjectIdentifier: Any] = [:]

  /// The store that the app's theme comes from.
  public let themeStore: ThemeStore
  /// What a view can ask of the app as a whole.
  public var app: AppActions { AppActions(environment: self) }

  /// How much room the spacing tokens give.
  public var density: Density = .regular
  /// The glyphs that the terminal can show.
  public var glyphSet: GlyphSet = .unicode
  /// Whether animations are turned off.
  public var reducesMotion: Bool = false
  /// Whether controls take input. ``View/disabled(_:)`` turns it off.
  public internal(set) var isEnabled: Bool = true
  /// The language of the kit's own words, such as `de` or `ar_EG.UTF-8`. Setting it also sets
  /// ``layoutDirection``.
  public var locale: String = "en" {
    didSet { layoutDirection = LayoutDirection(locale: locale) }
  }
  /// The side on which lines start.
  public var layoutDirection: LayoutDirection = .leftToRight
  /// The ink of text that does not set its own.
  public var ink: Ink = .text
  /// What following a link does. When it is `nil` the address is copied, which also works over ssh.
  public var openLink: (@MainActor (_ destination: String) -> Void)?

  var textAttributes: TextAttributes = []
  var lineLimit: Int = .max
  var truncationMode: Text.TruncationMode = .tail
  var previewsFocus: Bool = false
  var keyProtocol: KeyProtocol?
  var isInert: Bool = false
  var isHidden: Bool = false
  var focusBeforeHiding: ViewID?
  /// The nearest scroll view.
  var viewport: Viewport?
  /// Where `@State` is kept in a row of a lazy stack, so that it outlasts scrolling out of view.
  var rowStates: StateTable?

  init(styleSheet: StyleSheet, themeStore: ThemeStore, host: ViewHost?) {
    self.styleSheet = styleSheet
    self.themeStore = themeStore
    self.host = host
  }

  /// What a view reads before it has been shown.
  static let offScreen: EnvironmentValues = EnvironmentValues(
    styleSheet: StyleSheet(
      theme: .standard, appearance: .light, depth: .truecolor, vision: nil, terminalBackground: nil),
    themeStore: ThemeStore(), host: nil)

  /// Takes what a printed view keeps from the view that printed it, and nothing that is tied to a
  /// place on the screen.
  mutating func inherit(from other: EnvironmentValues) {
    custom = other.custom
    density = other.density
    glyphSet = other.glyphSet
    locale = other.locale
    layoutDirection = other.layoutDirection
    // The store's theme may have changed since `other` was read.
    styleSheet = restylings.reduce(styleSheet) { $1($0) }
  }

  /// The current theme.
  public var theme: Theme { styleSheet.theme }
  /// Whether the theme is drawn in light or dark mode.
  public var appearance: Appearance { styleSheet.appearance }
  /// The colours of the theme in that mode.
  public var colors: ColorScheme { styleSheet.colors }
  /// The colour depth that is drawn.
  public var depth: ColorDepth { styleSheet.depth }
  /// The colour vision being simulated, if any.
  public var vision: ColorVision? { styleSheet.vision }

  /// Whether surfaces can be told apart by colour. Where they cannot, a component draws a line.
  public var paintsSurfaces: Bool { styleSheet.paintsSurfaces }

  /// The columns in a step of the spacing scale.
  public func columns(_ space: Space) -> Int { density.adjust(styleSheet.theme.spacing[space]) }

  /// The rows in a step of the spacing scale. A cell is twice as tall as it is wide.
  public func rows(_ space: Space) -> Int { columns(space) / 2 }

  /// A custom value that the app has added.
  public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
    get { custom[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
    set { custom[ObjectIdentifier(key)] = newValue }
  }
}

/// Names a value that an app adds to ``EnvironmentValues``.
@MainActor
public protocol EnvironmentKey {
  /// The type of the value.
  associatedtype Value

  /// The value where no view has set one.
  static var defaultValue: Value { get }
}
