import Tintproof
import TintproofViews

/// One question of a prompter, in each of the forms in which it can be asked.
@_spi(Package)
@MainActor
public struct Question<Answer> {
  /// Receives the answer, and the line that it leaves.
  public typealias Reply = @MainActor (Answer, QuestionSummary) -> Void

  /// What is asked.
  public let title: String
  /// The answer to take if nobody can be asked.
  public let defaultAnswer: Answer?
  /// Whether it has fields of its own, which its title does not name.
  public var isForm: Bool = false
  /// Makes the view that asks in a live region.
  public let liveView: (@escaping Reply) -> AnyView
  /// Makes the form that asks line by line.
  public let plainForm: (@escaping @MainActor (Answer) -> Void) -> AnyView
}

// Options are known by their indexes, so that they need no conformance and may repeat.
extension Question {
  /// Yes or no.
  public static func confirm(_ title: String, default answer: Bool?) -> Question
  where Answer == Bool {
    Question(title: title, defaultAnswer: answer) {
      AnyView(ConfirmQuestion(title: title, isYes: answer ?? false, reply: $0))
    } plainForm: {
      AnyView(PlainQuestion(value: answer ?? false, reply: $0) { Checkbox(title, isOn: $0) })
    }
  }

  /// One of `count` options.
  public static func choose(
    _ title: String, count: Int, default answer: Int?, label: @escaping (Int) -> String
  ) -> Question where Answer == Int {
    let options = Array(0..<count)
    return Question(title: title, defaultAnswer: answer) { reply in
      AnyView(
        ChoiceQuestion(title: title, options: options, label: label, kind: .one(answer)) {
          reply($0[0], $1)
        })
    } plainForm: { reply in
      @MainActor func replyIfChosen(_ option: Int?) { option.map(reply) }
      return AnyView(
        PlainQuestion(value: answer, reply: replyIfChosen) {
          Picker(title, selection: $0, options: options, title: label).required()
        })
    }
  }

  /// Any number of `count` options, in the order of the list.
  public static func chooseSeveral(
    _ title: String, count: Int, default answer: [Int]?, isRequired: Bool,
    label: @escaping (Int) -> String
  ) -> Question where Answer == [Int] {
    let options = Array(0..<count)
    let ticked = Set(answer ?? [])
    return Question(title: title, defaultAnswer: isRequired && ticked.isEmpty ? nil : answer) {
      AnyView(
        ChoiceQuestion(
          title: title, options: options, label: label,
          kind: .several(ticked, isRequired: isRequired), reply: $0))
    } plainForm: { reply in
      @MainActor func replyInOrder(_ options: Set<Int>) { reply(options.sorted()) }
      return AnyView(
        PlainQuestion(value: ticked, reply: replyInOrder) {
          MultiSelect(title, selection: $0, options: options, title: label).required(isRequired)
        })
    }
  }

  /// One line of text.
  public static func text(
    _ title: String, kind: TextField.Kind, default answer: String?, placeholder: String,
    rule: FieldValidator
  ) -> Question where Answer == String {
    Question(
      title: title, defaultAnswer: answer.flatMap { rule.problem(with: $0) == nil ? $0 : nil }
    ) {
      AnyView(
        TextQuestion(
          title: title, kind: kind, defaultAnswer: answer, placeholder: placeholder, rule: rule,
          reply: $0))
    } plainForm: {
      AnyView(
        PlainQuestion(value: answer ?? "", reply: $0) {
          TextField(title, text: $0, kind: kind).validation(rule)
        })
    }
  }

  /// A form whose fields edit a copy of `initial`.
  public static func form<Fields: View>(
    _ title: String, initial: Answer, fields: @escaping (Binding<Answer>) -> Fields
  ) -> Question {
    Question(title: title, defaultAnswer: nil, isForm: true) {
      AnyView(FormQuestion(title: title, value: initial, reply: $0, fields: fields))
    } plainForm: {
      AnyView(PlainQuestion(value: initial, reply: $0, fields: fields))
    }
  }
}

/// A question as an ordinary form, which plain mode knows how to ask.
private struct PlainQuestion<Value, Fields: View>: View {
  @State var value: Value
  let reply: @MainActor (Value) -> Void
  let fields: (Binding<Value>) -> Fields

  var body: some View {
    Form(onSubmit: submit) { fields($value) }
  }

  private func submit() { reply(value) }
}
