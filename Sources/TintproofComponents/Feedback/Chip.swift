import Tintproof
import TintproofViews

/// A small filter or tag that can be selected, removed, or both.
///
/// ```swift
/// @State var showsFailed = true
/// Chip("Failed", isSelected: $showsFailed)
/// Chip("eu-west-1") { print("removed") }
/// ```
public struct Chip: CanvasView {
  private let title: String
  private let isSelected: Binding<Bool>?
  private let tone: Tone
  private let onRemove: (@MainActor () -> Void)?

  /// Creates a chip, which is filled with `tone` while selected. With `onRemove` it ends in a cross.
  public init(
    _ title: String, isSelected: Binding<Bool>? = nil, tone: Tone = .primary,
    onRemove: (@MainActor () -> Void)? = nil
  ) {
    self.title = title
    self.isSelected = isSelected
    self.tone = tone
    self.onRemove = onRemove
  }

  /// The room that the icons take on each side of the title.
  private func icons(in environment: EnvironmentValues) -> Insets {
    let width = environment.iconWidth
    return Insets(leading: isSelected == nil ? 0 : width, trailing: onRemove == nil ? 0 : width)
  }

  /// Each end has a cap, and a cell for the focus mark.
  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    let environment = context.environment
    let ends = 2 * (2 + environment.metrics.labelPadding)
    return Size(width: title.cellWidth + icons(in: environment).horizontal + ends, height: 1)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let isOn = isSelected?.wrappedValue ?? false
    let row = addControl(to: canvas[row: 0], in: environment)
    if context.isFocused {
      row.draw(mark: .chipFocusLeading, stroke: .focus, attributes: .bold)
      row.draw(
        mark: .chipFocusTrailing, at: row.lastColumn.origin, stroke: .focus, attributes: .bold)
    }
    let style = environment[ChipStyleKey.self] ?? environment.theme.components.chipStyle
    let toned = isOn && environment.isEnabled ? style.ground(for: tone, in: environment) : nil
    let fill = toned ?? row.neutralFill(in: environment)
    let toneInk: Ink? = toned == .surface(.tint(tone)) ? .tone(tone) : nil
    // A tint is quiet, so the chips that are not selected must be quieter still.
    let recedes = style == .tinted && isSelected != nil && !isOn
    let shape = environment.theme.components.buttonShape
    let words = Capsule(fill: fill, shape: shape, environment: environment)
      .draw(on: row.inset(by: Insets(columns: 1, rows: 0)))
      .inset(by: Insets(columns: environment.metrics.labelPadding, rows: 0))
    words.inset(by: icons(in: environment))
      .draw(
        title, alignment: .leading, ink: toneInk ?? (recedes ? .muted : .text),
        attributes: context.isFocused ? .bold : [])
    if isSelected != nil {
      let icon = isOn ? Icon(status: tone) ?? .check : .add
      words.draw(mark: icon.glyph(in: environment), ink: toneInk ?? .muted)
    }
    guard let onRemove else { return }
    words.draw(mark: Icon.close.glyph(in: environment), at: words.lastColumn.origin, ink: .muted)
    words[words.lastColumn].onClick(onRemove)
  }

  private func addControl(to canvas: Canvas, in environment: EnvironmentValues) -> Canvas {
    var keys: [KeyBinding] = []
    if let isSelected {
      keys += [
        KeyBinding([.space], environment.localized(.tick)) { isSelected.wrappedValue.toggle() },
        KeyBinding([.enter]) { isSelected.wrappedValue.toggle() },
      ]
    }
    if let onRemove {
      keys += [
        KeyBinding([.backspace], environment.localized(.removeChip), action: onRemove),
        KeyBinding([.delete], action: onRemove),
      ]
    }
    let value = isSelected.map { environment.localized($0.wrappedValue ? .checked : .notChecked) }
    let control = Control(keys.isEmpty ? .text : .chip, label: title, value: value ?? "")
    return canvas.addControl(control, keys: keys) { event in
      guard event.click != nil, let isSelected else { return false }
      isSelected.wrappedValue.toggle()
      return true
    }
  }
}

extension View {
  /// Sets the fill of the selected chips inside, in place of the theme's `components.chipStyle`.
  ///
  /// ```swift
  /// Chip("Open", isSelected: .constant(true)).chipStyle(.tinted)
  /// ```
  public func chipStyle(_ style: FillStyle) -> some View {
    transformEnvironment { $0[ChipStyleKey.self] = style }
  }
}

private enum ChipStyleKey: EnvironmentKey {
  static var defaultValue: FillStyle? { nil }
}

extension Control.Role {
  /// A filter or tag that can be selected or removed.
  public static let chip: Control.Role = Control.Role("chip")
}

extension Phrase {
  fileprivate static let removeChip: Phrase = Phrase(
    "remove", es: "quitar", de: "entfernen", ar: "أزل", hi: "निकालें")
}
