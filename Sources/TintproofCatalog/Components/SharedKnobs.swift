import TintproofUI

/// The knobs that many of the built-in pages have.
extension Knobs {
  func tone(default standard: Tone) -> KnobSetting<Tone> {
    choice("tone", default: standard, among: Tone.builtIn)
  }

  func icon(initial: Icon? = nil) -> KnobSetting<Icon?> {
    optional("icon", among: [.add, .search, .star], initial: initial, title: \.name)
  }

  func state(among states: ControlState...) -> ControlState {
    choice("state", default: .normal, among: states).value
  }

  func fieldState() -> ControlState { state(among: .required, .invalid, .disabled) }
}

/// The states that a "state" knob can put a control in.
enum ControlState {
  case normal, loading, required, invalid, disabled

  fileprivate static let errorMessage: String = "Not on this plan."

  /// The modifier that puts a control in this state.
  var modifier: String? {
    switch self {
    case .normal: nil
    case .invalid: ".error(\(Self.errorMessage.swiftLiteral))"
    case .loading, .required, .disabled: ".\(self)()"
    }
  }
}

extension Field {
  func state(_ state: ControlState) -> some View {
    required(state == .required).error(state == .invalid ? ControlState.errorMessage : nil)
      .disabled(state == .disabled)
  }
}
