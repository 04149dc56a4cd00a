import Tintproof

/// Draws the links of one text. A link that wraps is one stop for Tab, and is highlighted as a whole.
@MainActor
struct LinkPainter {
  private let context: ViewContext
  private var seen: Set<String> = []

  init(context: ViewContext) {
    self.context = context
  }

  /// Draws a run that has a link over the whole of `canvas`, and returns its width.
  mutating func draw(_ run: TextRun, on canvas: Canvas) -> Int {
    let destination = run.link ?? ""
    let environment = context.environment
    var scope = context.node.scope.child(destination.hashValue)
    scope.environment.layoutDirection = .leftToRight
    let canvas = canvas.configured(for: scope).linked(to: destination)

    let follow: @MainActor () -> Void = {
      if let open = environment.openLink {
        open(destination)
      } else {
        environment.app.copy(destination)
      }
    }
    if seen.insert(destination).inserted {
      let hint: Phrase = environment.openLink == nil ? .copyLink : .openLink
      canvas.addControl(
        Control(.link, label: run.text, value: destination),
        keys: [KeyBinding([.enter], environment.localized(hint), action: follow)]
      ).onClick(follow)
    } else {
      canvas.onClick(follow)
    }

    let isFocused = context.host.focusedID == scope.id || environment.previewsFocus
    return (isFocused ? canvas.painted(.selection) : canvas)
      .draw(run.text, ink: run.ink, attributes: run.attributes.union(isFocused ? .bold : []))
  }
}

extension Phrase {
  fileprivate static let copyLink: Phrase = Phrase(
    "copy link", es: "copiar enlace", de: "Link kopieren", ar: "انسخ الرابط", hi: "लिंक कॉपी करें")
  fileprivate static let openLink: Phrase = Phrase(
    "open link", es: "abrir enlace", de: "Link öffnen", ar: "افتح الرابط", hi: "लिंक खोलें")
}
