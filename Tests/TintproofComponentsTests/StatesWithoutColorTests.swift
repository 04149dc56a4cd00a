import Testing
import TintproofTesting
import TintproofUI

/// No two states of a component may differ by colour alone, at any depth and in any theme.
@MainActor
struct StatesWithoutColorTests {
  typealias States = [String: any View]

  @Test(arguments: Theme.builtIn.map(\.id), ColorDepth.allCases)
  func everyPairOfStatesDiffers(id: String, depth: ColorDepth) async throws {
    let store = ThemeStore()
    try store.selectTheme(id: id)
    for (density, glyphSet) in [
      (Density.regular, GlyphSet.unicode), (.compact, .unicode), (.regular, .ascii),
    ] {
      let options = ViewOptions(depth: depth, density: density, glyphSet: glyphSet)
      for (component, states) in Self.components {
        let looks = Dictionary(grouping: states.keys.sorted()) { name in
          let picture: AnyView = Self.erased(states[name]!)
          return Self.withoutColor(
            picture.inert().rendered(
              size: Size(width: 30, height: 7), store: store, options: options))
        }
        let alike = looks.values.filter { $0.count > 1 }
        #expect(alike.isEmpty, "\(component) in \(density), \(glyphSet)")
      }
      await Task.yield()
    }
  }

  static func erased(_ view: some View) -> AnyView { AnyView(view) }

  /// The glyphs, and the attributes that show: weight and slant make no difference to a space.
  static func withoutColor(_ frame: Frame) -> [Int] {
    (0..<frame.size.width * frame.size.height).flatMap { index in
      let point = Point(x: index % frame.size.width, y: index / frame.size.width)
      let character = frame.character(at: point)
      let attributes = frame.style(at: point)?.attributes ?? []
      let shown = character == " " ? attributes.intersection([.underline, .reverse]) : attributes
      return [character.hashValue, Int(shown.rawValue)]
    }
  }

  static var components: [String: States] {
    var all: [String: States] = fields.merging(statuses) { first, _ in first }
    for variant in Button.Variant.allCases {
      let button = Button("Save", variant: variant) {}
      all["\(variant) button"] = control(button).merging(["loading": button.loading()]) {
        first, _ in first
      }
    }
    all["link"] = control(Text("Guide").link("https://acme.example"))
    all["menu"] = control(Menu("Actions", commands: [Command("Rename") {}]))
    all["chip"] = choice { Chip("EU", isSelected: .constant($0)) }
    all["navigation link"] = control(NavigationStack { NavigationLink("Billing", value: 1) })
    all["disclosure"] = choice { DisclosureGroup("Hosts", isExpanded: .constant($0)) {} }
    all["tabs"] = choice {
      Tabs(selection: .constant($0)) {
        Tab("Logs", value: true)
        Tab("Usage", value: false)
      }
    }
    all["list"] = choice {
      List([true, false], id: \.self, selection: .constant($0)) { Text("\($0)") }
    }
    all["table"] = choice {
      Table([true, false], id: \.self, selection: .constant($0)) {
        TableColumn<Bool>("Paid") { "\($0)" }
      }
    }
    all["ticked table"] = choice {
      Table([true, false], id: \.self, selection: Binding<Set<Bool>>.constant([$0])) {
        TableColumn<Bool>("Paid") { "\($0)" }
      }
    }
    all["tree"] = choice {
      Tree([true, false], id: \.self, children: \.noChildren, selection: .constant($0)) {
        Text("\($0)")
      }
    }
    return all
  }

  static var fields: [String: States] {
    [
      "text field": field { TextField("Name", text: .constant($0 ? "api" : "")) },
      "unlabelled field": field {
        TextField("", text: .constant($0 ? "api" : ""), placeholder: "Name")
      },
      "text area": field { TextArea("Notes", text: .constant($0 ? "api" : ""), rows: 2) },
      "checkbox": field { Checkbox("Agree", isOn: .constant($0)) },
      "toggle": field { Toggle("Canary", isOn: .constant($0)) },
      "radio": field { RadioGroup("Plan", selection: .constant($0), options: [true, false]) },
      "picker": field { Picker("Plan", selection: .constant($0), options: [true, false]) },
      "date": field { DateField("Due", date: .constant($0 ? CalendarDate("2026-03-09") : nil)) },
      "slider": field { Slider("Load", value: .constant($0 ? 7 : 2), in: 0...10) },
      "stepper": field { Stepper("Seats", value: .constant($0 ? 7 : 2), in: 0...10) },
    ]
  }

  static var statuses: [String: States] {
    func tones(_ make: (Tone) -> any View) -> States {
      Dictionary(uniqueKeysWithValues: (Tone.statuses + [.primary]).map { ($0.name, make($0)) })
    }
    return [
      "badge": tones { Badge("Build", tone: $0) },
      "subtle badge": tones { Badge("Build", tone: $0, style: .subtle) },
      "banner": tones { Banner("Build", tone: $0) },
      "toast": tones { Toast("Build", tone: $0) },
      "progress": tones { ProgressBar(value: 0.5, tone: $0) },
      "chip tone": tones { Chip("Build", isSelected: .constant($0 != .primary), tone: $0) },
      "empty state": tones { EmptyState("Build", tone: $0) },
    ]
  }

  static func control(_ view: some View, named prefix: String = "") -> States {
    [
      prefix + "normal": view, prefix + "focused": view.focusPreview(),
      prefix + "disabled": view.disabled(),
    ]
  }

  static func choice(_ make: (Bool) -> some View) -> States {
    control(make(true), named: "on ").merging(control(make(false), named: "off ")) { first, _ in
      first
    }
  }

  static func field(_ make: (Bool) -> some Field) -> States {
    choice { make($0).help("Note") }
      .merging(control(make(true).error("Note"), named: "invalid ")) { first, _ in first }
  }
}

extension Bool {
  fileprivate var noChildren: [Bool]? { nil }
}
