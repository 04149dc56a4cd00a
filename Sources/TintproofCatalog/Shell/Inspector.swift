import TintproofUI

extension View {
  /// While the model is inspecting, lets the person point at any cell of this view.
  func inspectable(
    model: CatalogModel, editRole: (@MainActor (ColorRole, Appearance) -> Void)?, keys: [KeyBinding]
  ) -> some View {
    drawing { canvas, content, context in
      content.draw(on: canvas)
      guard model.isInspecting else { return }
      canvas.drawAbove(trapsFocus: true) { screen, _ in
        context.subview(Inspector(model: model, editRole: editRole, keys: keys), id: "inspector")
          .draw(on: screen.leftToRight)
      }
    }
  }
}

/// A cursor over the drawn screen, and a card that describes the cell under it.
private struct Inspector: CanvasView {
  let model: CatalogModel
  let editRole: (@MainActor (ColorRole, Appearance) -> Void)?
  let keys: [KeyBinding]

  func size(fitting limit: Size, in context: ViewContext) -> Size { limit }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let screen = canvas.leftToRight
    let size = canvas.size
    let pointer = context.state(Point(x: size.width / 3, y: 2))
    let point = Point(
      x: min(max(pointer.value.x, 0), size.width - 1),
      y: min(max(pointer.value.y, 0), size.height - 1))
    guard let style = screen.style(at: point) else { return }
    let cell = InspectedCell(style, themes: themes, shown: context.environment.appearance)

    let control = Control(Control.Role("inspector"), label: "Inspector", value: cell.summary)
    let inside = screen.addControl(
      control, keys: bindings(for: cell) + moves(from: point, pointer) + keys
    ) {
      guard case .mouse(let mouse) = $0, mouse.action == .press || mouse.action == .drag else {
        return false
      }
      pointer.value = mouse.position
      return true
    }
    screen.placeCursor(at: point)

    let card = context.subview(
      InspectorCard(cell: cell, point: point, keys: bindings(for: cell)))
    let room = screen.bounds.inset(by: Insets(columns: 2, rows: 1))
    let corner: Alignment = point.y < size.height / 2 ? .bottomTrailing : .topTrailing
    card.draw(on: inside[corner.place(card.size(in: room.size), in: room)])
  }

  /// The themes that the page is drawn in.
  private var themes: [Theme] {
    guard case .theme(let other) = model.comparison else { return [model.store.theme] }
    return [model.store.theme, other]
  }

  private func bindings(for cell: InspectedCell) -> [KeyBinding] {
    let close = KeyBinding([.escape, "i"], "close") { model.isInspecting = false }
    guard let editRole, let pair = cell.style.pair else { return [close] }
    func edit(_ role: ColorRole) -> @MainActor () -> Void {
      {
        model.isInspecting = false
        editRole(role, cell.appearance)
      }
    }
    return [
      KeyBinding([.enter], "edit ink", action: edit(pair.foreground)),
      KeyBinding(["g"], "edit ground", action: edit(pair.background)), close,
    ]
  }

  private func moves(from point: Point, _ pointer: Stored<Point>) -> [KeyBinding] {
    let steps: [(arrow: Key, letter: Key, x: Int, y: Int)] = [
      (.left, "h", -1, 0), (.right, "l", 1, 0), (.up, "k", 0, -1), (.down, "j", 0, 1),
    ]
    return steps.flatMap { step in
      [
        KeyBinding([step.arrow, step.letter]) {
          pointer.value = Point(x: point.x + step.x, y: point.y + step.y)
        },
        KeyBinding([.shift(step.arrow)]) {
          pointer.value = Point(x: point.x + 8 * step.x, y: point.y + 4 * step.y)
        },
      ]
    }
  }
}

/// The style of the cell under the cursor, and the contrast that it needs.
private struct InspectedCell {
  let style: CellStyle
  /// Whether the cell is from the light or the dark colours. A side-by-side view can show both.
  let appearance: Appearance
  let required: Double?
  /// The roles' own colours, for those that are drawn in another one on a tint or a diff background.
  let unadjusted: (ink: Color?, ground: Color?)

  /// A cell does not record its theme or mode, so this takes the one with the nearest colours.
  init(_ style: CellStyle, themes: [Theme], shown: Appearance) {
    let pair = style.pair ?? ColorPair(Ink.text, on: .surface(.background))
    func distance(_ source: (theme: Theme, mode: Appearance)) -> Double {
      let drawn = source.theme[source.mode].colors(of: pair)
      // The ink only decides between sources that have the same background.
      return (style.background.known?.distance(to: drawn.background) ?? 0)
        + (style.foreground.known?.distance(to: drawn.foreground) ?? 0) / 100
    }
    let sources = themes.flatMap { theme in
      [shown, shown.opposite].map { (theme: theme, mode: theme.appearance(for: $0)) }
    }
    let (theme, mode) = sources.min { distance($0) < distance($1) } ?? (.standard, shown)
    self.style = style
    appearance = mode
    required =
      style.isFromProgram ? theme.level.textRatio : style.pair?.requiredRatio(at: theme.level)

    let own = (ink: theme[mode][pair.foreground], ground: theme[mode][pair.background])
    let drawn = theme[mode].colors(of: pair)
    // With 16 colours or none, the terminal's own colours are drawn.
    let isPainted = style.background.known != nil
    unadjusted = (
      isPainted && own.ink != drawn.foreground ? own.ink : nil,
      isPainted && own.ground != drawn.background ? own.ground : nil
    )
  }

  var ratio: Double? {
    guard let ink = style.foreground.known, let ground = style.background.known else { return nil }
    return ink.contrast(with: ground)
  }

  var summary: String {
    style.pair.map { "\($0.foreground) on \($0.background)" }
      ?? (style.isFromProgram ? "program output" : "swatch")
  }
}

extension CellStyle {
  /// Another program's text has no roles. Nor has a swatch, but that is all one colour.
  fileprivate var isFromProgram: Bool { pair == nil && foreground != background }
}

/// The roles, colours and ratio of a cell.
private struct InspectorCard: View {
  let cell: InspectedCell
  let point: Point
  let keys: [KeyBinding]

  var body: some View {
    VStack {
      if let pair = cell.style.pair {
        row("Ink", role: pair.foreground.name, color: cell.style.foreground)
        adjustment(from: cell.unadjusted.ink, "to pass on this ground")
        row("Ground", role: pair.background.name, color: cell.style.background)
        adjustment(from: cell.unadjusted.ground, "so that inks can pass")
      } else if cell.style.isFromProgram {
        row("Ink", role: "no role", color: cell.style.foreground)
        row("Ground", role: "no role", color: cell.style.background)
      } else {
        row("Swatch", role: "no role", color: cell.style.background)
      }
      HStack {
        contrast
        Spacer()
        Text("\(point.x + 1), \(point.y + 1)").foreground(.muted)
      }
      Divider()
      KeyHints(keys)
    }
    .padding(.horizontal, .sm).frame(width: 52).border(.focus).background(.raised)
  }

  private func row(_ title: String, role: String, color: CellColor) -> some View {
    HStack {
      Text(title).foreground(.muted).frame(width: 7)
      Text(role).bold().lineLimit(1).frame(width: .fill)
      switch color {
      case .rgb(let color): Text("\(color)")
      case .indexed(let index): Text("index \(index)" + (color.known.map { ", \($0)" } ?? ""))
      case .terminalDefault: Text("the terminal's")
      }
      if let known = color.known { Swatch(known).frame(width: 2) }
    }
  }

  @ViewBuilder
  private func adjustment(from color: Color?, _ reason: String) -> some View {
    if let color {
      Text("adjusted from \(color) \(reason)").foreground(.muted).lineLimit(1)
        .frame(width: .fill, alignment: .trailing)
    }
  }

  @ViewBuilder
  private var contrast: some View {
    if cell.style.pair == nil, !cell.style.isFromProgram {
      Text("Nothing is written on a swatch.").foreground(.muted)
    } else if let ratio = cell.ratio, let required = cell.required {
      Badge(
        "\(ContrastRatio(ratio)), needs \(ContrastRatio(required))",
        tone: ratio >= required ? .success : .error,
        style: .subtle)
    } else {
      Text(
        cell.ratio.map { "\(ContrastRatio($0)), exempt" } ?? "Only the terminal knows the ratio."
      )
      .foreground(.muted)
    }
  }
}
