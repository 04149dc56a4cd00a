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

  private var marks: Insets {
    Insets(leading: isSelected == nil ? 0 : 2, trailing: onRemove == nil ? 0 : 2)
  }

  /// Each end has a cap, and a cell for the focus mark.
  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: title.cellWidth + marks.horizontal + 4, height: 1)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    let isOn = isSelected?.wrappedValue ?? false
    let row = addControl(to: canvas[row: 0], in: environment)
    if context.isFocused {
      row.draw(mark: "›", stroke: .focus, attributes: .bold)
      row.draw(mark: "‹", at: row.lastColumn.origin, stroke: .focus, attributes: .bold)
    }
    let fill = isOn && environment.isEnabled ? .fill(tone) : row.neutralFill(in: environment)
    let shape = environment.theme.components.buttonShape
    let words = Capsule(fill: fill, shape: shape, environment: environment)
      .draw(on: row.inset(by: Insets(columns: 1, rows: 0)))
    words.inset(by: marks)
      .draw(title, alignment: .leading, attributes: context.isFocused ? .bold : [])
    if isSelected != nil {
      let icon = isOn ? Icon(status: tone) ?? .check : .add
      words.draw(mark: icon.glyph(in: environment), ink: .muted)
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

extension Control.Role {
  /// A filter or tag that can be selected or removed.
  public static let chip: Control.Role = Control.Role("chip")
}

extension Phrase {
  fileprivate static let removeChip: Phrase = Phrase(
    "remove", es: "quitar", de: "entfernen", ar: "أزل", hi: "निकालें")
}
