/// The ideas that the words of a token's name stand for. `bg.critical` and `DangerBackground` have
/// the same ones.
struct Concepts: OptionSet, Hashable {
  let rawValue: UInt64

  private static func bit(_ place: UInt64) -> Concepts { Concepts(rawValue: 1 << place) }

  // What is painted.
  static let background: Concepts = bit(0)
  static let page: Concepts = bit(1)
  static let body: Concepts = bit(2)
  static let surface: Concepts = bit(3)
  static let container: Concepts = bit(4)
  static let layer: Concepts = bit(5)
  static let card: Concepts = bit(6)
  static let popover: Concepts = bit(7)
  static let text: Concepts = bit(8)
  static let icon: Concepts = bit(9)
  static let border: Concepts = bit(10)
  static let divider: Concepts = bit(11)
  static let outline: Concepts = bit(12)
  static let fill: Concepts = bit(13)
  static let button: Concepts = bit(14)
  static let input: Concepts = bit(15)
  static let component: Concepts = bit(16)

  // What it is for. `primary` and `secondary` name a tone in one set, and a rank in another.
  static let brand: Concepts = bit(17)
  static let primary: Concepts = bit(18)
  static let secondary: Concepts = bit(19)
  static let tertiary: Concepts = bit(20)
  static let accent: Concepts = bit(21)
  static let action: Concepts = bit(22)
  static let success: Concepts = bit(23)
  static let warning: Concepts = bit(24)
  static let error: Concepts = bit(25)
  static let info: Concepts = bit(26)
  /// A warning or an error, as its colour says.
  static let alert: Concepts = bit(27)
  static let neutral: Concepts = bit(28)
  static let link: Concepts = bit(29)
  static let focus: Concepts = bit(30)
  static let ring: Concepts = bit(31)
  static let selection: Concepts = bit(32)
  static let disabled: Concepts = bit(33)
  static let terminal: Concepts = bit(34)
  static let syntax: Concepts = bit(35)
  static let chart: Concepts = bit(36)

  // Which one, of several.
  static let on: Concepts = bit(37)
  static let solid: Concepts = bit(38)
  static let strong: Concepts = bit(39)
  static let muted: Concepts = bit(40)
  static let subtle: Concepts = bit(41)
  static let variant: Concepts = bit(42)
  static let raised: Concepts = bit(43)
  static let overlay: Concepts = bit(44)
  static let high: Concepts = bit(45)
  static let base: Concepts = bit(46)
  static let shade: Concepts = bit(47)
  static let state: Concepts = bit(48)
  static let inverse: Concepts = bit(49)
  static let gray: Concepts = bit(50)
  static let hue: Concepts = bit(51)
  /// A word with no known meaning, or a second number.
  static let unknown: Concepts = bit(52)
  /// The group that holds the statuses.
  static let status: Concepts = bit(53)
  /// It means `on` beside a tone, as in `accent-contrast`.
  static let contrast: Concepts = bit(54)

  static let statuses: Concepts = [success, warning, error, info]
  static let tones: Concepts = [
    brand, primary, secondary, tertiary, accent, action, statuses, alert,
  ]
  static let parts: Concepts = [background, surface, text, icon, border, divider, outline, fill]

  var count: Int { rawValue.nonzeroBitCount }

  func overlaps(_ other: Concepts) -> Bool { rawValue & other.rawValue != 0 }
}

extension Concepts {
  /// The meaning of a word in lower case. It may be a plural, or words that are run together, as in
  /// `onprimary`.
  init(word: String) {
    self = Self.known(word[...]) ?? Self.compound(word[...], parts: 3) ?? .unknown
  }

  private static func known(_ word: Substring) -> Concepts? {
    vocabulary[word] ?? (word.count > 3 && word.hasSuffix("s") ? vocabulary[word.dropLast()] : nil)
  }

  private static func compound(_ word: Substring, parts: Int) -> Concepts? {
    guard parts > 1, word.utf8.count <= 24 else { return nil }
    for cut in word.indices.dropFirst(2).dropLast() {
      guard let head = vocabulary[word[..<cut]],
        let tail = known(word[cut...]) ?? compound(word[cut...], parts: parts - 1)
      else { continue }
      return head.union(tail)
    }
    return nil
  }

  private static let vocabulary: [Substring: Concepts] = Dictionary(
    spellings.flatMap { meaning, words in
      words.split(whereSeparator: \.isWhitespace).map { ($0, meaning) }
    }
  ) { first, _ in first }

  private static let spellings: [(Concepts, String)] = [
    (
      [],
      """
      color colour clr col semantic sys system md theme token global core alias palette scheme mode
      default def root main plain rest resting normal regular standard enabled idle initial
      functional signal utility general common foundation ui ref m elevation and
      """
    ),
    (.background, "background bg bkg bgd"),
    (.page, "page canvas app application window screen site layout"),
    (.body, "body"),
    (.surface, "surface"),
    (.container, "container"),
    (.layer, "layer"),
    (.card, "card paper panel"),
    (.popover, "popover popup menu dialog modal"),
    (.text, "text txt fg foreground font content ink label typography copy"),
    ([.text, .subtle], "subtext"),
    (.icon, "icon"),
    (.border, "border stroke"),
    (.divider, "divider separator line rule hairline"),
    (.outline, "outline"),
    (.fill, "fill filled"),
    (.button, "button btn cta"),
    (.input, "input field control form"),
    (
      .component,
      """
      accordion avatar badge banner breadcrumb calendar checkbox chip component dropdown footer
      header heading list nav navbar navigation notification pagination progress radio scrollbar
      select selector shadow sidebar skeleton slider snackbar spinner switch tab table tag toast
      toggle toolbar tooltip
      """
    ),
    (.brand, "brand branding branded corporate"),
    (.primary, "primary"),
    (.secondary, "secondary"),
    (.tertiary, "tertiary"),
    (.accent, "accent"),
    (.action, "action interactive interaction"),
    (.success, "success successful positive ok valid good"),
    (.warning, "warning warn caution attention notice"),
    (.error, "error err danger critical negative destructive invalid failure"),
    (.info, "info information informative informational"),
    (.alert, "alert"),
    (.status, "status feedback support intent sentiment"),
    (.neutral, "neutral"),
    (.link, "link hyperlink anchor"),
    (.focus, "focus focused"),
    (.ring, "ring outer"),
    (.selection, "selection selected"),
    (.disabled, "disabled"),
    (.terminal, "ansi terminal term"),
    (.syntax, "syntax code hljs prism shiki codemirror editor"),
    (.chart, "chart graph plot series data dataviz datavis viz categorical"),
    (.on, "on"),
    (.contrast, "contrast"),
    (.solid, "solid"),
    (.strong, "strong bold emphasis emphasized accessible"),
    (.muted, "muted mute"),
    (.subtle, "subtle subdued weak soft dim dimmed quiet tinted"),
    (.variant, "variant alt alternate alternative standout"),
    (.raised, "raised elevated"),
    (.overlay, "overlay"),
    (.high, "high"),
    (.base, "base"),
    (
      .shade,
      "light lighter lightest dark darker darkest bright low lowest highest medium tint shade fixed"
    ),
    (.state, "hover hovered active pressed press visited checked dragged"),
    (.inverse, "inverse inverted invert reverse reversed"),
    (.gray, "gray grey"),
    (
      .hue,
      """
      black white red orange amber yellow gold lime green emerald mint teal cyan sky blue navy indigo
      violet purple magenta fuchsia pink rose brown slate zinc stone
      """
    ),
  ]
}
