import Tintproof
import TintproofViews

/// Yes and No side by side. A letter answers at once.
struct ConfirmQuestion: View {
  let title: String
  @State var isYes: Bool
  let reply: Question<Bool>.Reply

  @Environment(\.self) var environment: EnvironmentValues

  var body: some View {
    let hints = [
      KeyBinding([.left, .right], environment.localized(.move)),
      KeyBinding(
        [initial(of: .yes) ?? "y", initial(of: .no) ?? "n"], environment.localized(.choose)),
      .enter(.accept, in: environment), .cancel(in: environment),
    ]
    QuestionLayout(title: title, hints: hints) {
      HStack(spacing: 1) {
        face(for: true)
        face(for: false)
      }
      .drawing { canvas, faces, _ in
        let control = Control(.toggle, label: title, value: environment.localized(word(for: isYes)))
        let inside = canvas.addControl(control, onEvent: handle)
        faces.draw(on: inside, alignment: .leading)
      }
    } detail: {
    }
  }

  private func face(for answer: Bool) -> ButtonFace {
    ButtonFace(
      title: environment.localized(word(for: answer)),
      variant: answer == isYes ? .primary : .secondary, controlSize: .medium,
      isFocused: answer == isYes)
  }

  private func word(for answer: Bool) -> Phrase { answer ? .yes : .no }

  /// The first letter of the word in the person's language, if every keyboard has it.
  private func initial(of word: Phrase) -> Key? {
    environment.localized(word).lowercased().first.flatMap { $0.isASCII ? Key($0) : nil }
  }

  private func handle(_ event: Event) -> Bool {
    guard case .key(let key) = event else { return false }
    let letter = key.character?.lowercased().first.map { Key($0) }
    switch key {
    case .enter: answer(isYes)
    case .left, .right, .up, .down, .tab, .shift(.tab), .space: isYes.toggle()
    case _ where letter == nil: return false
    case _ where letter == "y" || letter == initial(of: .yes): answer(true)
    case _ where letter == "n" || letter == initial(of: .no): answer(false)
    default: return false
    }
    return true
  }

  private func answer(_ isYes: Bool) {
    reply(isYes, QuestionSummary(title: title, outcome: .phrase(word(for: isYes))))
  }
}
