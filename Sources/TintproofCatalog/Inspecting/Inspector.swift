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

/// A cursor over the finished screen, and a card that says what is under it.
private struct Inspector: CanvasView {
  let model: CatalogModel
  let editRole: (@MainActor (ColorRole, Appearance) -> Void)?
  let keys: [KeyBinding]

  func size(fitting limit: Size, in context: ViewContext) -> Size { limit }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let (screen, size) = (canvas.leftToRight, canvas.size)
    let pointer = context.state(Point(x: size.width / 3, y: 2))
    let point = Point(
      x: min(max(pointer.value.x, 0), size.width - 1),
      y: min(max(pointer.value.y, 0), size.height - 1))
    guard let style = screen.style(at: point) else { return }
    let reading = CellReading(
      style, theme: model.store.theme, shown: context.environment.appearance)

    let control = Control(Control.Role("inspector"), label: "Inspector", value: reading.summary)
    let inside = screen.addControl(
      control, keys: bindings(for: reading) + moves(from: point, pointer) + keys
    ) {
      guard case .mouse(let mouse) = $0, mouse.action == .press || mouse.action == .drag else {
        return false
      }
      pointer.value = mouse.position
      return true
    }
    screen.placeCursor(at: point)

    let card = context.subview(
      ReadingCard(reading: reading, point: point, keys: bindings(for: reading)))
    let room = screen.bounds.inset(by: Insets(columns: 2, rows: 1))
    let corner: Alignment = point.y < size.height / 2 ? .bottomTrailing : .topTrailing
    card.draw(on: inside[corner.place(card.size(in: room.size), in: room)])
  }

  private func bindings(for reading: CellReading) -> [KeyBinding] {
    let close = KeyBinding([.escape, "i"], "close") { model.isInspecting = false }
    guard let editRole, let pair = reading.style.pair else { return [close] }
    func edit(_ role: ColorRole) -> @MainActor () -> Void {
      {
        model.isInspecting = false
        editRole(role, reading.side)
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
