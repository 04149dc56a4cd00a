import TintproofUI

/// The profile, written the imperative way: a long-lived object that draws its own cells, handles
/// its own events, hosts declarative children, and follows the theme store through `observe`.
@MainActor
@Observable
final class ProfileScreen: CanvasView {
  private unowned let model: DemoModel
  private var toneIndex: Int = 0
  private var recentThemes: [String]
  @ObservationIgnored private var observation: ThemeObservation?

  private static let valueColumn: Int = 22
  private static let toneRow: Int = 4
  private static let toneWidth: Int = 4
  private static let childrenRow: Int = 8

  init(model: DemoModel) {
    self.model = model
    recentThemes = [model.store.theme.name]
    observation = model.store.observe { [weak self, weak store = model.store] in
      // The store calls back on whichever thread changed it.
      guard let name = store?.theme.name else { return }
      Task { @MainActor in self?.remember(name) }
    }
  }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let below = context.subview(children(in: context.environment)).size(fitting: limit)
    return Size(width: 64, height: Self.childrenRow + below.height)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    drawIdentity(on: canvas, in: environment)

    canvas[row: Self.toneRow].draw(environment.localized(Strings.badgeColor), ink: .muted)
    drawTones(
      on: canvas[row: Self.toneRow].inset(by: Insets(leading: Self.valueColumn)), in: context)

    let themes = canvas[row: Self.toneRow + 2]
    themes.draw(environment.localized(Strings.recentThemes), ink: .muted)
    themes.inset(by: Insets(leading: Self.valueColumn))
      .draw(recentThemes.joined(separator: " · "), alignment: .leading)

    context.subview(children(in: environment))
      .draw(on: canvas.inset(by: Insets(top: Self.childrenRow)), alignment: .topLeading)
  }

  private func drawIdentity(on canvas: Canvas, in environment: EnvironmentValues) {
    let initials = String(model.account.company.split(separator: " ").prefix(2).compactMap(\.first))
    canvas[Rect(x: 0, y: 0, width: 8, height: 3)].painted(.fill(Tone.builtIn[toneIndex]))[row: 1]
      .draw(initials.uppercased(), alignment: .center, attributes: .bold)
    let words = canvas.inset(by: Insets(leading: 10))
    words[row: 0].draw(model.account.company, alignment: .leading, attributes: .bold)
    words[row: 1].draw(model.account.email, alignment: .leading, ink: .muted)
    words[row: 2].draw(environment.localized(Strings.plan), alignment: .leading, ink: .muted)
  }

  private func drawTones(on row: Canvas, in context: ViewContext) {
    let environment = context.environment
    let control = Control(
      Control.Role("swatches"), label: environment.localized(Strings.badgeColor),
      value: Tone.builtIn[toneIndex].name)
    let forwards: Key = environment.layoutDirection == .leftToRight ? .right : .left
    row.addControl(
      control, keys: [KeyBinding([.left, .right], environment.localized(Strings.choose))]
    ) {
      [self] event in
      switch event {
      case .key(let key) where key == .left || key == .right:
        choose(toneIndex + (key == forwards ? 1 : -1))
      default: event.click.map { choose($0.x / Self.toneWidth) } ?? false
      }
    }
    for (index, tone) in Tone.builtIn.enumerated() {
      let chip = row[Rect(x: index * Self.toneWidth, y: 0, width: 3, height: 1)].painted(
        .fill(tone))
      guard index == toneIndex else { continue }
      chip.draw(context.isFocused ? "[✓]" : "✓", alignment: .center, attributes: .bold)
      chip.placeCursor(at: .zero, isVisible: false)
    }
  }

  private func children(in environment: EnvironmentValues) -> some View {
    @Bindable var model = model
    return VStack(spacing: .md) {
      Toggle(environment.localized(Strings.weeklyReport), isOn: $model.account.wantsReport)
      Button(environment.localized(Strings.signOut), variant: .secondary, action: model.signOut)
    }
  }

  private func choose(_ index: Int) -> Bool {
    if Tone.builtIn.indices.contains(index) { toneIndex = index }
    return true
  }

  private func remember(_ name: String) {
    recentThemes = [name] + recentThemes.filter { $0 != name }.prefix(2)
  }
}
