import Tintproof
import TintproofViews

/// A look for the rows of lists, tables and trees. Keys, clicks and scrolling stay as they are.
///
/// ```swift
/// struct PointerRowStyle: RowStyle {
///   func makeBody(configuration: Configuration) -> some View {
///     HStack {
///       Text(configuration.isSelected ? "→" : " ")
///       configuration.label
///     }
///     .foreground(configuration.isSelected && configuration.isFocused ? .tone(.primary) : .text)
///   }
/// }
/// ```
///
/// The body is given the whole row. Keep the label in the same place in every state, so that a
/// table's columns line up, and show the selection with a glyph or an attribute as well as a colour.
@MainActor
public protocol RowStyle {
  /// The type of view that a row is made of.
  associatedtype Body: View
  /// The content and state of one row.
  typealias Configuration = RowStyleConfiguration

  /// Makes the view of one row.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// The content and state of one row, for a ``RowStyle``.
@MainActor
public struct RowStyleConfiguration {
  /// The row's position, counted from 0.
  public let index: Int
  /// Whether it is the row that the keys act on.
  public let isSelected: Bool
  /// Whether it is ticked, where several rows can be selected.
  public let isChecked: Bool
  /// Whether it is a heading, or another row that cannot be selected.
  public let isHeading: Bool

  var look: RowLook
  /// The stripe behind the row, if it has one.
  let ground: Ground?
  let content: AnyView
  /// Lets the list draw in the gutter of `defaultBody`, wherever the style has put that.
  var drawGutter: ((Canvas) -> Void)?

  /// Whether its list, table or tree has the focus.
  public var isFocused: Bool { look.isFocused }

  /// What the row shows, with its checkbox or its tree guides. It fills the width that it is given.
  public var label: some View { content }

  /// The row in the theme's look, for a style that only adds to it.
  public var defaultBody: some View { DefaultRow(row: self) }
}

/// The theme's look for rows. Write it as `.rowStyle(.automatic)`.
public struct DefaultRowStyle: RowStyle {
  /// Creates the style.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.defaultBody }
}

extension RowStyle where Self == DefaultRowStyle {
  /// The theme's look, for rows inside a view that has set another style.
  public static var automatic: DefaultRowStyle { DefaultRowStyle() }
}

/// The theme's look, with a selected row whose text keeps its colours. Write it as
/// `.rowStyle(.tinted)`. A theme can choose this for all rows with `components.selectionStyle`.
public struct TintedRowStyle: RowStyle {
  /// Creates the style.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    var row = configuration
    row.look.selectionGround = .surface(.tintedSelection)
    return row.defaultBody
  }
}

extension RowStyle where Self == TintedRowStyle {
  /// The theme's look, with a selection on which inks keep their hues.
  public static var tinted: TintedRowStyle { TintedRowStyle() }
}

extension View {
  /// Sets the style of the rows of the lists, tables and trees inside.
  ///
  /// ```swift
  /// List(["api", "web"], id: \.self, selection: .constant("api")) { Text($0) }.rowStyle(.tinted)
  /// ```
  public func rowStyle(_ style: some RowStyle) -> some View {
    styled(style) { $0.makeBody(configuration: $1) }
  }
}

extension EnvironmentValues {
  var rowStyle: AnyStyle<RowStyleConfiguration>? { self[styleFor: RowStyleConfiguration.self] }
}

/// The label of a styled row. Its list draws it.
struct RowContent: CanvasView {
  let height: Int
  let drawRow: (Canvas, ViewContext) -> Void

  func size(fitting limit: Size, in context: ViewContext) -> Size { Size(width: 1, height: height) }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible : .fixed
  }

  func draw(on canvas: Canvas, in context: ViewContext) { drawRow(canvas, context) }

  /// The space on each side of the content of a row as wide as `canvas`. For an app's style, it is
  /// measured by drawing a row out of sight. A view is built once a frame, so each measurement in one
  /// context needs an `id` of its own.
  static func margins(in canvas: Canvas, _ context: ViewContext, id: String = "margins") -> Insets {
    let look = RowLook(isFocused: false, in: context.environment)
    var margins = look.margins(isHeading: false)
    guard let style = context.environment.rowStyle else { return margins }
    let line = canvas[row: -1]
    let probe = RowContent(height: 1) { label, _ in
      let start = line.convert(.zero, from: label).x
      margins = Insets(leading: start, trailing: line.size.width - start - label.size.width)
    }
    let row = RowStyleConfiguration(
      index: 0, isSelected: false, isChecked: false, isHeading: false, look: look, ground: nil,
      content: AnyView(probe))
    context.subview(style.body(for: row).inert(), id: id).draw(on: line)
    return margins
  }
}

private struct DefaultRow: WrapperView {
  let row: RowStyleConfiguration

  var content: AnyView { row.content }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let margins = row.look.margins(isHeading: row.isHeading)
    return context.subview(content).size(fitting: limit.inset(by: margins)).outset(by: margins)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    row.drawGutter?(canvas)
    let inside = row.look.draw(
      on: canvas, isSelected: row.isSelected, isHeading: row.isHeading, ground: row.ground)
    context.subview(content).draw(on: inside)
  }
}
