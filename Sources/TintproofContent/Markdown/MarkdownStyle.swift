import Tintproof
import TintproofComponents
import TintproofViews

/// All that the layout of Markdown takes from the environment. When it changes, the text is laid
/// out again. Colours are not part of it, since rows hold only roles.
struct MarkdownStyle: Equatable {
  private(set) var typography: Typography = Theme.standard.typography
  private(set) var ink: Ink = .text
  /// Without a ground to set it apart, inline code keeps its backticks.
  private(set) var paintsSurfaces: Bool = true
  private(set) var showsAddresses: Bool = false
  /// Only an app that opens links itself can know what a relative address refers to.
  private(set) var followsRelativeLinks: Bool = false
  private(set) var imageIcon: Character = " "
  /// Stands for an image that has no description.
  private(set) var imageWord: String = ""
  private(set) var metrics: Metrics = Theme.standard.metrics
  private var isASCII: Bool = false
  private var bullets: [Character] = [" "]
  private var taskMark: Character = " "
  private var checkIcon: Character = " "
  private var alertTitles: [String] = []

  init() {}

  @MainActor
  init(_ environment: EnvironmentValues, showsAddresses: Bool?) {
    typography = environment.theme.typography
    ink = environment.ink
    paintsSurfaces = environment.paintsSurfaces
    self.showsAddresses = showsAddresses ?? !paintsSurfaces
    followsRelativeLinks = environment.openLink != nil
    imageIcon = Icon("image", nerdFont: "\u{f03e}", unicode: "▣", ascii: "#").glyph(in: environment)
    imageWord = environment.localized(.image)
    isASCII = environment.glyphSet == .ascii
    metrics = environment.metrics
    bullets = [Mark.bullet1, .bullet2, .bullet3].map { $0.glyph(in: environment) }
    taskMark = Mark.task.glyph(in: environment)
    checkIcon = Icon.check.glyph(in: environment)
    alertTitles = MarkdownAlert.allCases.map {
      "\($0.icon.glyph(in: environment)) \(environment.localized($0.title))"
    }
  }

  /// The style of ordinary text in `ink`.
  func body(ink: Ink) -> ProseStyle { ProseStyle(typography.body, ink: ink) }

  /// The style of a heading, among text in `ink`.
  func heading(level: Int, ink: Ink) -> ProseStyle {
    switch level {
    case 1: ProseStyle(typography.heading1, ink: .tone(.primary))
    case 2: ProseStyle(typography.heading2, ink: .tone(.primary))
    case 3: ProseStyle(typography.heading3, ink: ink).adding(.bold)
    case 4: ProseStyle(typography.label, ink: ink).adding(.bold)
    case 5: ProseStyle(typography.label, ink: .muted).adding(.bold)
    default: ProseStyle(typography.caption, ink: .muted).adding(.italic)
    }
  }

  /// The bullet of a list that is inside `depth` others.
  func bullet(depth: Int) -> String {
    String(bullets[depth % bullets.count])
  }

  func checkBox(isChecked: Bool) -> String {
    let mark = isChecked ? checkIcon : taskMark
    return isASCII ? "[\(mark)]" : String(mark)
  }

  /// The icon and the name of an alert.
  func title(of alert: MarkdownAlert) -> String { alertTitles[alert.rawValue] }
}

/// The style that a run of prose inherits from the markup around it.
struct ProseStyle {
  var type: TypeStyle
  var ink: Ink
  var attributes: TextAttributes = []

  init(_ type: TypeStyle, ink: Ink) {
    self.type = type
    self.ink = ink
    attributes = type.attributes
  }

  func adding(_ attributes: TextAttributes = [], ink: Ink? = nil) -> ProseStyle {
    var copy = self
    copy.attributes.formUnion(attributes)
    copy.ink = ink ?? self.ink
    return copy
  }
}
