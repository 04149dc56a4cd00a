import TintproofJSON
import TintproofViews

enum DoctorCommand {
  private enum Format: String, CaseIterable {
    case text, json
  }

  private static let format: Option = .format(Format.self)

  static let command: Command = Command(
    name: "doctor", summary: "Print what a bug report needs about this terminal and set-up.",
    details: "It changes nothing, and shows no variable that could hold a secret.",
    options: [format],
    examples: [Command.Example("doctor", "Learn why colours or characters look wrong.")],
    action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let sections = Diagnosis(console: console).sections
    if arguments.keyword(format) == Format.json {
      let members = sections.flatMap(\.facts).map {
        JSONValue.Member(
          $0.name,
          JSONValue(omittingNil: [
            "value": .string($0.value), "note": $0.note.map(JSONValue.string),
          ]))
      }
      try console.output.write(JSONValue.object(members).text() + "\n")
    } else {
      try console.output.print(Array(sections.map(lines).joined(separator: [""])))
    }
    return .success
  }

  private static func lines(for section: Diagnosis.Section) -> [Line] {
    let width = max(section.facts.map(\.name.count).max() ?? 0, 10) + 2
    return ["\(section.title, .strong)"]
      + section.facts.map {
        "  \($0.name.padded(to: width))\($0.value)\($0.note.map { " (\($0))" } ?? "")"
      }
  }
}
