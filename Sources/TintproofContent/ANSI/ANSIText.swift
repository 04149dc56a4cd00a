import Tintproof
import TintproofText
import TintproofViews

/// Another program's coloured output, with each colour made readable where it is drawn.
///
/// ```swift
/// struct BuildLog: View {
///   let output: ANSIOutput
///
///   var body: some View { ANSIText(output).frame(height: 12) }
/// }
/// ```
///
/// The 16 named colours are the theme's. A foreground that would fail on its background is drawn in
/// the nearest colour of its hue that passes. Long lines wrap. With too few rows the view scrolls,
/// and stays at the end as the output grows.
public struct ANSIText: CanvasView {
  private let source: ANSILayout.Source
  private var followsEnd: Bool = true

  /// Creates a view of output that may still be growing.
  public init(_ output: ANSIOutput) {
    source = .output(output)
  }

  /// Creates a view of text that has escapes in it. For output that arrives in pieces, append them
  /// to an `ANSIOutput`, which never reads the earlier ones again.
  public init(_ text: String) {
    source = .text(text)
  }

  /// Whether the view starts at the end and stays there while the output grows. By default it does.
  public func followsEnd(_ isOn: Bool = true) -> ANSIText {
    var copy = self
    copy.followsEnd = isOn
    return copy
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    scrollView(in: context).size(fitting: limit)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    scrollView(in: context).sizing(along: axis)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    scrollView(in: context).draw(on: canvas)
  }

  private func scrollView(in context: ViewContext) -> Subview {
    context.subview(
      scrollView(
        of: context.state(ANSILayout(position: followsEnd ? .end : .top)).value,
        label: context.environment.localized(.programOutput)))
  }

  private func scrollView(of layout: ANSILayout, label: String) -> some View {
    layout.update(source)
    let position = Binding(get: { layout.position }, set: { layout.position = $0 })
    return ScrollView(position: position) { OutputRows(layout: layout) }
      .followsEnd(followsEnd).fitsContent().accessibilityLabel(label)
  }
}

/// All of the output at its full height.
private struct OutputRows: CanvasView {
  let layout: ANSILayout

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    layout.size(width: limit.width)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .stretch : .content
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    layout.draw(on: canvas)
  }
}

extension Phrase {
  // The translations are model-written.
  fileprivate static let programOutput: Phrase = Phrase(
    "Program output", es: "Salida del programa", de: "Programmausgabe", ar: "مخرجات البرنامج",
    hi: "प्रोग्राम का आउटपुट")
}
