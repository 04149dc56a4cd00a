import Testing
import TintproofUI

@MainActor
struct PlainFormTests {
  private let model: SignUp = SignUp()

  /// What a terminal would show, with the answers echoed.
  @discardableResult
  private func transcript(of view: some View, answers: some Sequence<String>) async throws -> String
  {
    var shown = ""
    var answers = answers.makeIterator()
    let console = PlainConsole { isSecret in
      let answer = answers.next()
      shown += (isSecret ? "" : answer ?? "") + "\n"
      return answer
    } write: {
      shown += $0
    }
    try await view.runPlain(on: console, options: ViewOptions(locale: "en"))
    return shown
  }

  @Test func everyFieldIsAskedUntilItIsRight() async throws {
    let answers = [
      "ops", " ops@acme.example", "correct horse", "3", "2", "12", "One", "", "Two", ".", "no", "Y",
    ]
    let expected = """
      Enter keeps the value in brackets. Type - to clear it, or < to go back.

      Email (required): ops
      Error: Enter an address like name@example.com.
      Email (required) [ops]:  ops@acme.example

      Password
      Eight or more.
      Password:\u{20}

      Plan
        1. Starter
        2. Team
      Plan [Starter]: 3
      Error: Enter a number from 1 to 2.
      Plan [Starter]: 2

      Seats [5]: 12

      Notes
      End with a line that holds only a dot.
      Notes: One

      Two
      .

      Terms (required, yes or no) [no]: no
      Error: This is needed to go on.
      Terms (required, yes or no) [no]: Y

      """
    #expect(try await transcript(of: model.view, answers: answers) == expected)
    #expect(
      [model.email, model.password, model.seats, model.notes]
        == ["ops@acme.example", "correct horse", "12", "One\n\nTwo"])
    #expect(model.submissions == 1)
  }

  @Test func pickersDatesSlidersAndSteppersAreAsked() async throws {
    let region: Box<String?> = Box(nil)
    let due: Box<CalendarDate?> = Box(nil)
    let share = Box(0.5)
    let replicas = Box(3)
    let form = Form(onSubmit: model.submit) {
      Picker("Region", selection: region.binding, options: ["Frankfurt", "Oregon"]).required()
      DateField("Due", date: due.binding)
      Slider("Share", value: share.binding, in: 0...1, step: 0.25)
      Stepper("Replicas", value: replicas.binding, in: 1...12)
    }
    let answers = ["", "oregon", "2026-02-30", "2026/3/9", "2", "0.8", "many", "12"]
    let expected = """
      Enter keeps the value in brackets. Type - to clear it, or < to go back.

      Region
        1. Frankfurt
        2. Oregon
      Region (required):\u{20}
      Error: Choose one.
      Region (required): oregon

      Due: 2026-02-30
      Error: Use a day from 1 to 28.
      Due: 2026/3/9

      Share [0.50]: 2
      Error: Enter a number from 0.00 to 1.00.
      Share [0.50]: 0.8

      Replicas [3]: many
      Error: Enter a number from 1 to 12.
      Replicas [3]: 12

      """
    #expect(try await transcript(of: form, answers: answers) == expected)
    #expect(region.value == "Oregon" && due.value == CalendarDate("2026-03-09"))
    #expect(share.value == 0.75 && replicas.value == 12 && model.submissions == 1)
  }

  @Test func answersKeepClearAndGoBack() async throws {
    model.email = "a@acme.example"
    model.password = "12345678"
    model.notes = "Old\u{1b}[2J"
    let shown = try await transcript(
      of: model.view, answers: ["", "<", "b@acme.example", "", "starter", "-", "yes"])
    #expect([model.email, model.password, model.notes] == ["b@acme.example", "12345678", ""])
    #expect(shown.contains("Password [hidden]: ") && shown.contains("[Old␛[2J]"))
  }

  @Test func inputThatEndsOrIsNeverValidSendsNothing() async {
    await #expect(throws: PlainFormError.endOfInput(field: "Password")) {
      try await transcript(of: model.view, answers: ["ops@acme.example"])
    }
    await #expect(throws: PlainFormError.endlessInput(field: "Password")) {
      try await transcript(of: model.view, answers: repeatElement("", count: .max))
    }
    await #expect(throws: PlainFormError.noForm) {
      try await transcript(of: Text("Nothing to ask"), answers: [])
    }
    #expect(model.submissions == 0)
  }

  @Test func slowWorkIsAwaitedAndItsErrorIsAskedAbout() async throws {
    let shown = try await transcript(of: TeamForm(), answers: ["acme", "acme-eu"])
    #expect(shown.hasSuffix("Error: Taken.\nTeam [acme]: acme-eu\nCreated acme-eu.\n"))
  }

  @Test func aBusyFormIsNotPolled() async throws {
    let isLoading = Box(false)
    var busyStates: [Bool] = []
    func load() {
      isLoading.value = true
      Task {
        try? await Task.sleep(for: .milliseconds(900))
        isLoading.value = false
      }
    }
    let form = WidthReader { _ in
      let _ = busyStates.append(isLoading.value)
      Form(onSubmit: load) {
        TextField("Team", text: Box("").binding)
        SubmitButton("Create").loading(isLoading.value)
      }
    }
    try await transcript(of: form, answers: ["acme"])
    // A few frames follow the submission. A poll or a spinner would add ten or more.
    #expect(!isLoading.value && (1...8).contains(busyStates.count { $0 }))
  }

  @Test func anAppsTimerRunsWhileTheFormIsBusy() async throws {
    let isLoading = Box(false)
    func load() { isLoading.value = true }
    let form = WidthReader { _ in
      Form(onSubmit: load) {
        TextField("Team", text: Box("").binding)
        SubmitButton("Create").loading(isLoading.value)
      }
      .onTimer(every: .milliseconds(120)) { isLoading.value = false }
    }
    try await transcript(of: form, answers: ["acme"])
    #expect(!isLoading.value)
  }

  @Test func aSecretAnswerIsReported() async throws {
    var reported: Set<String> = []
    let form = Form(onSubmit: model.submit) {
      TextField("Token", text: .constant(""), kind: .secure)
    }
    try await transcript(of: form.onSecret { reported.insert($0) }, answers: ["vk-27-qw"])
    #expect(reported == ["vk-27-qw"])
  }
}

private struct TeamForm: View {
  @State private var team: String = ""
  @State private var checked: String?
  @State private var isLoading: Bool = false

  var body: some View {
    if let checked, checked != "acme" {
      Text("Created \(checked).")
      KeyHints().onKey("q", label: "quit") {}
    } else {
      Form(onSubmit: check) {
        TextField("Team", text: $team).error(team == checked ? "Taken." : nil)
        SubmitButton("Create").loading(isLoading)
      }
    }
  }

  private func check() {
    isLoading = true
    Task {
      try? await Task.sleep(for: .milliseconds(80))
      checked = team
      isLoading = false
    }
  }
}
