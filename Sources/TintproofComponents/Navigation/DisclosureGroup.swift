import Tintproof
import TintproofViews

/// A heading that shows or hides the views under it, on Enter, Space, a click or an arrow key.
///
/// The content is built only while it shows, so it loses its `@State` when the group closes.
///
/// ```swift
/// DisclosureGroup("Advanced") { Toggle("Deploy on push", isOn: .constant(true)) }
/// ```
public struct DisclosureGroup<Content: View>: View {
  private let title: String
  private let detail: String
  private let isExpanded: Binding<Bool>?
  private let content: () -> Content

  @State private var ownIsExpanded: Bool = false

  /// Creates a group.
  ///
  /// - Parameters:
  ///   - title: The heading.
  ///   - detail: Muted words after the heading, such as a count or a summary of the content.
  ///   - isExpanded: Whether the content shows. Without it, the group starts closed.
  ///   - content: The views under the heading.
  public init(
    _ title: String, detail: String = "", isExpanded: Binding<Bool>? = nil,
    @ViewBuilder content: @escaping () -> Content
  ) {
    self.title = title
    self.detail = detail
    self.isExpanded = isExpanded
    self.content = content
  }

  public var body: some View {
    Disclosure(title: title, detail: detail, isExpanded: isExpanded ?? $ownIsExpanded) {
      AnyView(content())
    }
  }
}

private struct Disclosure: CanvasView {
  let title: String
  let detail: String
  let isExpanded: Binding<Bool>
  let content: () -> AnyView

  /// How many rows of the content a scroll view shows along with the focused heading.
  private static let revealedRows: Int = 6
  /// The mark after a focused heading, and the space before it.
  private static let focusMarkWidth: Int = 2

  private var isOpen: Bool { isExpanded.wrappedValue }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let heading = Size(width: headingWidth(in: context.environment), height: 1)
    guard let content = shownContent(in: context) else { return heading }
    let insets = insets(in: context.environment)
    var size = content.size(fitting: limit.inset(by: insets))
    if openness(in: context) < 1 && !content.sizing(along: .vertical).isGreedy {
      size.height = rows(of: fullHeight(of: content, in: limit.inset(by: insets)), in: context)
    }
    size = size.outset(by: insets)
    return Size(width: max(size.width, heading.width), height: size.height)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    shownContent(in: context)?.sizing(along: axis).isGreedy == true ? .flexible : .content
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let width = min(headingWidth(in: context.environment), canvas.size.width)
    canvas.revealing(rowsBelow: Self.revealedRows) {
      drawHeading(on: canvas[Rect(x: 0, y: 0, width: width, height: 1)], in: context)
    }
    keepFocusInSight(in: context)
    guard let content = shownContent(in: context) else { return }
    let area = canvas.inset(by: insets(in: context.environment))
    guard openness(in: context) < 1 else { return content.draw(on: area, alignment: .topLeading) }
    // The content keeps its layout while the group moves, and only the clip changes.
    let full = Size(width: area.size.width, height: fullHeight(of: content, in: area.size))
    let clip = Rect(x: 0, y: 0, width: full.width, height: rows(of: full.height, in: context))
    content.draw(on: area[clip][Rect(size: full)], alignment: .topLeading)
  }

  // MARK: The content

  private func openness(in context: ViewContext) -> Double {
    context.eased(isOpen ? 1 : 0, over: context.theme.motion.normal)
  }

  /// Content that is closing is still drawn, but takes no input.
  private func shownContent(in context: ViewContext) -> Subview? {
    guard openness(in: context) > 0 || isOpen else { return nil }
    let hasFocus = context.state(false, id: "content has focus")
    return context.subview(
      VStack(content: content).inert(!isOpen).onFocusChange { hasFocus.value = $0 })
  }

  private func fullHeight(of content: Subview, in room: Size) -> Int {
    content.sizing(along: .vertical).isGreedy
      ? room.height : content.size(fitting: Size(width: room.width, height: Size.unbounded)).height
  }

  /// The first row comes or goes at once, so that a key has a visible result in its own frame.
  private func rows(of height: Int, in context: ViewContext) -> Int {
    let rows = Int((Double(height) * openness(in: context)).rounded())
    return isOpen ? min(max(rows, 1), height) : max(min(rows, height - 1), 0)
  }

  private func insets(in environment: EnvironmentValues) -> Insets {
    Insets(top: 1, leading: environment.metrics.indent)
  }

  /// Takes the focus from content that closes, and scrolls to content that has opened.
  private func keepFocusInSight(in context: ViewContext) {
    let hasFocus = context.state(false, id: "content has focus")
    if hasFocus.value && !isOpen {
      hasFocus.value = false
      context.afterDrawing(context.focus)
    }
    let wasOpening = context.state(false, id: "opening")
    let isOpening = isOpen && openness(in: context) < 1
    if wasOpening.value && !isOpening && context.isFocused {
      context.afterDrawing(context.revealFocus)
    }
    wasOpening.value = isOpening
  }

  // MARK: The heading

  private func headingWidth(in environment: EnvironmentValues) -> Int {
    let metrics = environment.metrics
    let detailWidth = detail.isEmpty ? 0 : metrics.columnGap + detail.cellWidth
    return 1 + metrics.iconGap + title.cellWidth + detailWidth + Self.focusMarkWidth
  }

  private func drawHeading(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let value = environment.localized(isOpen ? .groupExpanded : .groupCollapsed)
    canvas.addControl(Control(.disclosure, label: title, value: value), keys: keys(in: environment))
      .onClick { isExpanded.wrappedValue.toggle() }
    let row = context.isFocused ? canvas.painted(.selection) : canvas
    row.draw(mark: (isOpen ? Icon.expanded : .collapsed).glyph(in: environment), ink: .muted)
    if context.isFocused {
      row.draw(mark: .focusTrailing, at: row.lastColumn.origin, stroke: .focus)
    }
    let words = row.inset(
      by: Insets(leading: 1 + environment.metrics.iconGap, trailing: Self.focusMarkWidth))
    words.draw(title, alignment: .leading, attributes: .bold)
    let rest = words.inset(by: Insets(leading: title.cellWidth + environment.metrics.columnGap))
    if rest.size.width > 0 { rest.draw(detail, alignment: .leading, ink: .muted) }
  }

  /// Only the arrow that changes something is bound. The other moves the focus, as usual.
  private func keys(in environment: EnvironmentValues) -> [KeyBinding] {
    let arrow = isOpen ? environment.lineArrows.back : environment.lineArrows.forward
    return [
      KeyBinding([.enter], environment.localized(isOpen ? .close : .open)) {
        isExpanded.wrappedValue.toggle()
      },
      KeyBinding([.space, arrow]) { isExpanded.wrappedValue.toggle() },
    ]
  }
}

extension Control.Role {
  /// The heading of a ``DisclosureGroup``.
  public static let disclosure: Control.Role = Control.Role("disclosure")
}
