import Tintproof

/// Draws the links of one text. A link that wraps is one stop for Tab, and is highlighted as a whole.
@MainActor
package struct LinkPainter {
  /// The most columns of an address that a key hint shows.
  private static let hintedAddressWidth: Int = 48

  private let context: ViewContext
  private let hintsAddresses: Bool
  private var seen: Set<String> = []

  /// With `hintsAddresses`, the key hint of a focused link says where it leads.
  package init(context: ViewContext, hintsAddresses: Bool = false) {
    self.context = context
    self.hintsAddresses = hintsAddresses
  }

  /// Draws a run that has a link over the whole of `canvas`, and returns its width.
  mutating func draw(_ run: TextRun, on canvas: Canvas) -> Int {
    let (canvas, isFocused) = addLink(to: run.link ?? "", label: run.text, on: canvas)
    return canvas.draw(
      run.text, ink: run.ink, attributes: run.attributes.union(isFocused ? .bold : []))
  }

  /// Makes the whole of `canvas` a link, and returns the canvas to draw its words on.
  package mutating func addLink(to destination: String, label: String, on canvas: Canvas) -> (
    canvas: Canvas, isFocused: Bool
  ) {
    let environment = context.environment
    var scope = Self.scope(ofLinkTo: destination, in: context)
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
      canvas.addControl(
        Control(.link, label: label, value: destination),
        keys: [KeyBinding([.enter], hint(for: destination), action: follow)]
      ).onClick(follow)
    } else {
      canvas.onClick(follow)
    }

    let isFocused = context.host.focusedID == scope.id || environment.previewsFocus
    return (isFocused ? canvas.painted(.selection) : canvas, isFocused)
  }

  static func scope(ofLinkTo destination: String, in context: ViewContext) -> _Scope {
    context.node.scope.child(destination.hashValue)
  }

  private func hint(for destination: String) -> String {
    let environment = context.environment
    let action = environment.localized(environment.openLink == nil ? .copyLink : .openLink)
    guard hintsAddresses else { return action }
    return action + " " + destination.truncated(toWidth: Self.hintedAddressWidth)
  }
}

extension Phrase {
  fileprivate static let copyLink: Phrase = Phrase(
    "copy link", es: "copiar enlace", de: "Link kopieren", ar: "انسخ الرابط", hi: "लिंक कॉपी करें")
  fileprivate static let openLink: Phrase = Phrase(
    "open link", es: "abrir enlace", de: "Link öffnen", ar: "افتح الرابط", hi: "लिंक खोलें")
}
