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
  private let ownOptions: FieldOptions
  private let input: (FieldState) -> Input

  /// Wraps the view that edits `value`.
  public init(
    _ label: String, value: FieldValue, options: FieldOptions,
    @ViewBuilder input: @escaping (FieldState) -> Input
  ) {
    self.label = label
    self.value = value
    ownOptions = options
    self.input = input
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    context.subview(content(in: context)).size(fitting: limit)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    context.subview(content(in: context)).sizing(along: axis)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let status = context.state(FieldStatus())
    let inner = listeningForSubmit(on: canvas, in: environment)
    canvas.revealing(rowsBelow: 2) { context.subview(content(in: context)).draw(on: inner) }
    if status.value.wantsFocus {
      context.afterDrawing {
        status.value.wantsFocus = false
        context.revealFocus()
      }
    }
    // A click on the submit button also takes the focus from the field, which turns its error on.
    // This reset is queued later, so it turns the error off again.
    if status.value.wasSubmitted {
      context.afterDrawing { status.value = FieldStatus(wasEmptied: value.text.isEmpty) }
    }
    if status.value.wasEmptied, !value.text.isEmpty { status.value.wasEmptied = false }
    guard let form = environment.form else { return }
    let needed = size(fitting: Size(width: canvas.size.width, height: Size.unbounded), in: context)
    if needed.height > canvas.size.height { form.hasClippedField = true }
    guard environment.isEnabled else { return }
    let options = options(in: environment)
    var reported = value.reportingSecrets(in: environment)
    reported.onSubmit = value.onSubmit ?? inheritedSubmitAction(in: environment)
    form.fields.append(
      FormField(
        label: label, help: options.help, isRequired: options.requiresValue, value: reported,
        problem: problem(in: environment), hasAppError: options.error != nil, status: status))
  }

  private func options(in environment: EnvironmentValues) -> FieldOptions {
    environment.inheritedByFields.completing(ownOptions)
  }

  /// Enter arrives here only if the input has no use for it, and before the form gets it.
  private func listeningForSubmit(on canvas: Canvas, in environment: EnvironmentValues) -> Canvas {
    guard let action = inheritedSubmitAction(in: environment) else { return canvas }
    return canvas.listen(keys: [KeyBinding([.enter], action: action)])
  }

  private func inheritedSubmitAction(in environment: EnvironmentValues) -> (@MainActor () -> Void)?
  {
    value.kind == .line || value.kind == .secret ? environment.inheritedByFields.onSubmit : nil
  }

  private func problem(in environment: EnvironmentValues) -> String? {
    let options = options(in: environment)
    let rules = (options.isRequired ? [value.requirement] : []) + options.validators
    return options.error
      ?? FieldValidator.all(rules).problem(with: value.text).map(environment.localized)
  }

  private func content(in context: ViewContext) -> some View {
    let environment = context.environment
    let status = context.state(FieldStatus())
    let options = options(in: environment)
    if value.kind == .secret { environment.reportSecret(value.text, nil) }
    let showsError = status.value.showsError && environment.isEnabled
    let error = showsError ? problem(in: environment) : options.error
    let marked = options.requiresValue && !label.isEmpty ? label + " *" : label
    return VStack {
      input(FieldState(markedLabel: marked, error: error))
        .focused(.constant(status.value.wantsFocus))
        .onFocusChange { isInside in
          if !isInside, !status.value.wasEmptied { status.value.showsError = true }
        }
        // A field that is built from other fields joins the form, and takes modifiers, only once.
        .transformEnvironment {
          $0.form = nil
          $0.inheritedByFields = InheritedFieldSettings()
        }
      FieldNote(help: options.help, error: error)
        .padding(Insets(leading: value.kind == .flag ? ChoiceLabel.markWidth + 1 : 0))
    }
  }
}

/// What a field remembers between frames.
struct FieldStatus {
  /// Whether a validation error is shown. It stays hidden until the field first loses the focus, or
  /// the form is submitted.
  var showsError: Bool = false
  /// Whether the form has asked to move the focus to this field.
  var wantsFocus: Bool = false
  /// Whether the form has just been submitted. If its action clears the field, no error must
  /// appear.
  var wasSubmitted: Bool = false
  /// Whether the field has been empty since the form was submitted. Leaving it then shows no error,
  /// because people tab through such fields to get back to the first one.
  var wasEmptied: Bool = false
}

/// The line under a field: its error, or else its help text.
struct FieldNote: View {
  let help: String?
  let error: String?

  var body: some View {
    if let error {
      HStack {
        Icon.error
        Text(error)
      }
      .foreground(.tone(.error))
    } else if let help {
      Text(help).textStyle(.caption)
    }
  }
}
