import Tintproof
import TintproofViews

/// Fields that are checked and sent together, by a ``SubmitButton`` or by Enter in a field.
///
/// ```swift
/// Form(onSubmit: { print("Welcome") }) {
///   TextField("Work email", text: .constant(""), kind: .email).required().validation(.email)
///   Checkbox("Accept the terms", isOn: .constant(false)).required()
///   SubmitButton("Create account")
/// }
/// ```
///
/// The fields may lie at any depth inside it. Disabled ones are not checked.
public struct Form<Content: View>: CanvasView {
  private let spacing: Space
  private let onSubmit: @MainActor () -> Void
  private let content: Content

  /// Creates a column of views. `onSubmit` runs only when no field has an error.
  public init(
    spacing: Space = .md, onSubmit: @escaping @MainActor () -> Void,
    @ViewBuilder content: () -> Content
  ) {
    (self.spacing, self.onSubmit, self.content) = (spacing, onSubmit, content())
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    context.subview(column(in: context)).size(fitting: limit)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    context.subview(column(in: context)).sizing(along: axis)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let (model, shownCount) = (context.state(FormModel()).value, context.state(0))
    (model.fields, model.action, model.isBusy, model.isLocked) = ([], onSubmit, false, false)
    let enter = KeyBinding([.enter], context.environment.localized(.submit), action: model.submit)
    context.subview(column(in: context)).draw(on: canvas.listen(keys: [enter]))
    context.environment.formObserver?(model, context.environment)

    let count = model.wasRefused ? model.invalidFields.count(where: \.visit.value.isJudged) : 0
    if count != shownCount.value { context.afterDrawing { shownCount.value = count } }
  }

  /// The count comes last, so that it moves nothing when it appears.
  private func column(in context: ViewContext) -> some View {
    let count = context.state(0).value
    let summary = context.environment.localized(.needAttention.counting(count))
    return VStack(spacing: spacing) {
      content
      if count > 0 {
        FieldNote(help: nil, error: summary).status(summary)
      }
    }
    .environment(\.form, context.state(FormModel()).value)
  }
}
