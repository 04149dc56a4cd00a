import Tintproof
import TintproofViews

/// Fields that are validated and submitted together, by a ``SubmitButton`` or by Enter in a field.
///
/// ```swift
/// Form(onSubmit: { print("Welcome") }) {
///   TextField("Work email", text: .constant(""), kind: .email).required().validation(.email)
///   Checkbox("Accept the terms", isOn: .constant(false)).required()
///   SubmitButton("Create account")
/// }
/// ```
///
/// The fields may lie at any depth inside it. Disabled ones are not checked. A form that has too
/// few rows scrolls, and keeps the focused field visible.
public struct Form<Content: View>: CanvasView {
  private let stack: (AnyView) -> VStack<AnyView>
  private let onSubmit: @MainActor () -> Void
  private let content: Content

  /// Creates a column of views. `onSubmit` runs only when no field has an error.
  public init(
    spacing: Space = .md, onSubmit: @escaping @MainActor () -> Void,
    @ViewBuilder content: () -> Content
  ) {
    stack = { views in VStack(spacing: spacing) { views } }
    self.onSubmit = onSubmit
    self.content = content()
  }

  /// Creates a column of views that are a number of rows apart.
  @_disfavoredOverload
  public init(
    spacing: Int, onSubmit: @escaping @MainActor () -> Void, @ViewBuilder content: () -> Content
  ) {
    stack = { views in VStack(spacing: spacing) { views } }
    self.onSubmit = onSubmit
    self.content = content()
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    let column = context.subview(column(in: context))
    guard needsScrolling(column, in: limit) else { return column.size(fitting: limit) }
    return scrollView(of: column, in: context).size(fitting: limit)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    context.subview(column(in: context)).sizing(along: axis)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let model = context.state(FormModel()).value
    model.beginFrame(action: onSubmit)
    let enter = KeyBinding([.enter], context.environment.localized(.submit), action: model.submit)
    drawColumn(on: canvas.listen(keys: [enter]), model: model, in: context)
    context.environment.formObserver?(model, context.environment)

    let shownCount = context.state(0)
    let count = model.wasRejected ? model.invalidFields.count(where: \.status.value.showsError) : 0
    if count != shownCount.value { context.afterDrawing { shownCount.value = count } }
  }

  /// The column is the same subview whether it scrolls or not, so its fields keep their state.
  private func drawColumn(on canvas: Canvas, model: FormModel, in context: ViewContext) {
    let column = context.subview(column(in: context))
    let viewport = context.state(FormViewport()).value
    let wasScrolling = viewport.size == canvas.size
    let isFlexible = column.sizing(along: .vertical).isGreedy
    // A list or a spacer can shrink, so the height that such a form asks for says little. It starts
    // to scroll once a field has been given too few rows.
    let scrolls = isFlexible ? wasScrolling : needsScrolling(column, in: canvas.size)
    viewport.size = scrolls ? canvas.size : nil
    (scrolls ? scrollView(of: column, in: context) : column).draw(on: canvas)
    let startsScrolling = isFlexible ? !scrolls && model.hasClippedField : scrolls && !wasScrolling
    guard startsScrolling else { return }
    viewport.size = canvas.size
    context.afterDrawing(context.revealFocus)
  }

  private func needsScrolling(_ column: Subview, in room: Size) -> Bool {
    !column.sizing(along: .vertical).isGreedy
      && column.size(fitting: Size(width: room.width, height: Size.unbounded)).height > room.height
  }

  private func scrollView(of column: Subview, in context: ViewContext) -> Subview {
    context.subview(ScrollView { SubviewProxy(subview: column) }, id: "scroll view")
  }

  /// The error count comes last, so that nothing moves when it appears.
  private func column(in context: ViewContext) -> some View {
    let count = context.state(0).value
    let summary = context.environment.localized(.needAttention.counting(count))
    @ViewBuilder @MainActor func views() -> AnyView {
      content
      if count > 0 {
        FieldNote(help: nil, error: summary).status(summary)
      }
    }
    return stack(views())
      .environment(\.form, context.state(FormModel()).value)
      .environment(\.formViewport, context.state(FormViewport()).value)
  }
}

/// Shows a subview that belongs to another view, without changing its identity.
private struct SubviewProxy: CanvasView {
  let subview: Subview

  func size(fitting limit: Size, in context: ViewContext) -> Size { subview.size(fitting: limit) }
  func sizing(along axis: Axis, in context: ViewContext) -> Sizing { subview.sizing(along: axis) }
  func draw(on canvas: Canvas, in context: ViewContext) { subview.draw(on: canvas) }
}

/// The visible area of a form.
@MainActor
private final class FormViewport {
  /// Its size, or `nil` if the form fits and does not scroll.
  var size: Size?
}

extension EnvironmentValues {
  fileprivate var formViewport: FormViewport? {
    get { self[FormViewportKey.self] }
    set { self[FormViewportKey.self] = newValue }
  }
}

private enum FormViewportKey: EnvironmentKey {
  static let defaultValue: FormViewport? = nil
}

extension Canvas {
  /// Has a scrolling form keep `row` visible, if it has too few rows to show this whole input.
  /// Call this after `addControl`.
  func reveal(row: Int, ifTallerThanFormIn context: ViewContext) {
    guard let viewport = context.environment.formViewport?.size, size.height > viewport.height,
      (0..<size.height).contains(row)
    else { return }
    reveal(Rect(x: 0, y: row, width: size.width, height: 1))
  }
}

/// The primary button that submits the ``Form`` around it.
///
/// ```swift
/// Form(onSubmit: { print("Saved") }) { SubmitButton("Save").fullWidth() }
/// ```
public struct SubmitButton: View {
  @Environment(\.form) private var form: FormModel?

  private let title: String
  private let trailingIcon: Icon?
  private var isFullWidth: Bool = false
  private var isLoading: Bool = false

  /// Creates the button.
  public init(_ title: String, trailingIcon: Icon? = nil) {
    self.title = title
    self.trailingIcon = trailingIcon
  }

  /// Makes the button as wide as its container.
  public func fullWidth(_ isOn: Bool = true) -> SubmitButton { with(\.isFullWidth, isOn) }

  /// Shows a spinner, and stops the form from being submitted twice.
  public func loading(_ isOn: Bool = true) -> SubmitButton { with(\.isLoading, isOn) }

  public var body: some View {
    Button(title, trailingIcon: trailingIcon) { [form] in form?.submit() }
      .fullWidth(isFullWidth).loading(isLoading)
      .drawing { [form] canvas, button, context in
        form?.isBusy = isLoading
        form?.isSubmitDisabled = !context.environment.isEnabled
        button.draw(on: canvas)
      }
  }
}
