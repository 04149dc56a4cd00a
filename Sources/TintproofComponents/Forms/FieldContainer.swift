import Tintproof
import TintproofViews

/// What the input of a ``Field`` needs to draw itself.
public struct FieldState: Sendable {
  /// The label, with an asterisk if the field is required.
  public let markedLabel: String
  /// The error that shows below the field, if any.
  public let error: String?
}

/// The body of a ``Field``: checks its value, shows its help or error below its input, and joins
/// the ``Form`` around it.
public struct FieldContainer<Input: View>: CanvasView {
  private let label: String
  private let value: FieldValue
  private let options: FieldOptions
  private let input: (FieldState) -> Input

  /// Wraps the view that edits `value`.
  public init(
    _ label: String, value: FieldValue, options: FieldOptions,
    @ViewBuilder input: @escaping (FieldState) -> Input
  ) {
    (self.label, self.value, self.options, self.input) = (label, value, options, input)
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    context.subview(content(in: context)).size(fitting: limit)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    context.subview(content(in: context)).sizing(along: axis)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let (environment, visit) = (context.environment, context.state(FieldVisit()))
    canvas.revealing(rowsBelow: 2) { context.subview(content(in: context)).draw(on: canvas) }
    if visit.value.wantsFocus {
      context.afterDrawing {
        visit.value.wantsFocus = false
        context.revealFocus()
      }
    }
    // This follows the note that the focus has left, which a click on the submit button causes.
    if visit.value.wasSent {
      context.afterDrawing { visit.value = FieldVisit(wasEmptied: value.text.isEmpty) }
    }
    if visit.value.wasEmptied, !value.text.isEmpty { visit.value.wasEmptied = false }
    guard environment.isEnabled, let form = environment.form else { return }
    form.fields.append(
      FormField(
        label: label, help: options.help, isRequired: isRequired, value: value,
        problem: problem(in: environment), hasAppError: options.error != nil, visit: visit))
  }

  private var isRequired: Bool {
    options.isRequired || options.validators.contains(where: \.isRequired)
  }

  private func problem(in environment: EnvironmentValues) -> String? {
    let rules = (options.isRequired ? [value.requirement] : []) + options.validators
    return options.error
      ?? FieldValidator.all(rules).problem(with: value.text).map(environment.localized)
  }

  private func content(in context: ViewContext) -> some View {
    let (environment, visit) = (context.environment, context.state(FieldVisit()))
    let isJudged = visit.value.isJudged && environment.isEnabled
    let error = isJudged ? problem(in: environment) : options.error
    let marked = isRequired && !label.isEmpty ? label + " *" : label
    return VStack {
      input(FieldState(markedLabel: marked, error: error))
        .focused(.constant(visit.value.wantsFocus))
        .onFocusChange { isInside in
          if !isInside, !visit.value.wasEmptied { visit.value.isJudged = true }
        }
        // A field that is built from other fields counts once.
        .environment(\.form, nil)
      FieldNote(help: options.help, error: error)
        .padding(Insets(leading: value.kind == .flag ? ChoiceLabel.markWidth + 1 : 0))
    }
  }
}

/// What a field remembers between frames.
struct FieldVisit {
  /// Whether a broken rule shows. Nobody is told off for what they have not finished typing.
  var isJudged: Bool = false
  /// Whether its form has just sent the focus to it.
  var wantsFocus: Bool = false
  /// Whether its form has just been sent. An action that empties it must not fill it with errors.
  var wasSent: Bool = false
  /// Whether it has been empty since its form was sent. The way back to the first field leads
  /// through such fields, so passing one is not skipping it.
  var wasEmptied: Bool = false
}
