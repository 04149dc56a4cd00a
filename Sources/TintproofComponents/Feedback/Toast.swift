import Tintproof
import TintproofViews

/// A brief message that disappears by itself and never takes the focus.
///
/// ```swift
/// @State var toasts: [Toast] = []
/// Button("Save") { toasts.append(Toast("Saved", tone: .success)) }.toasts($toasts)
/// ```
public struct Toast: View, Identifiable {
  /// A unique id. Two toasts with the same text have different ids.
  public nonisolated let id: Int
  /// What happened, in a few words.
  public let title: String

  fileprivate let duration: Duration?
  private let message: String?
  private let tone: Tone

  @Environment(\.metrics) private var metrics: Metrics

  private static var made: Int = 0

  /// Creates a toast that shows for `duration`, or until it is dismissed if that is `nil`.
  public init(
    _ title: String, message: String? = nil, tone: Tone = .info, duration: Duration? = .seconds(4)
  ) {
    Self.made += 1
    id = Self.made
    self.title = title
    self.message = message
    self.tone = tone
    self.duration = duration.map { min($0, .seconds(86_400)) }
  }

  public var body: some View {
    Panel(stroke: .tone(tone), content: words).foreground(.text)
  }

  private var words: some View {
    HStack {
      (Icon(status: tone) ?? .dot).foreground(.tone(tone))
      VStack {
        Text(title).bold().lineLimit(2)
        if let message { Text(message).lineLimit(4).foreground(.muted) }
      }
      .frame(width: .fill)
      Icon.close.foreground(.muted)
    }
    .padding(Insets(columns: metrics.panelPadding, rows: 0))
    .status(title, message: message)
  }
}

extension View {
  /// Shows `toasts` at the bottom of the screen, and removes each when its time is up.
  ///
  /// Three show at once, and the rest are queued. A click dismisses one, and Esc the oldest. Put
  /// this on the app's root view, so that Esc works wherever the focus is.
  public func toasts(_ toasts: Binding<[Toast]>, alignment: HorizontalAlignment = .trailing)
    -> some View
  {
    let corner = Alignment(horizontal: alignment, vertical: .bottom)
    return drawing(ToastHost(toasts: toasts, alignment: corner).draw)
  }
}

@MainActor
private struct ToastHost {
  let toasts: Binding<[Toast]>
  let alignment: Alignment

  /// When each visible toast appeared. A toast that was added twice has two times, oldest first.
  private typealias StartTimes = [Toast.ID: [Duration]]

  func draw(on canvas: Canvas, content: Subview, in context: ViewContext) {
    let waiting = toasts.wrappedValue
    let keys = waiting.prefix(1).map { oldest in
      KeyBinding([.escape], context.environment.localized(.dismissToast)) {
        remove(oldest, in: context)
      }
    }
    content.draw(on: canvas.listen(keys: keys))
    guard !waiting.isEmpty else { return }
    canvas.drawAbove(trapsFocus: false) { screen, _ in
      scheduleRemoval(of: drawStack(of: waiting.prefix(3), on: screen, in: context), in: context)
    }
  }

  /// Stacks toasts upwards, above the key hints, and returns those that fit.
  private func drawStack(of toasts: ArraySlice<Toast>, on screen: Canvas, in context: ViewContext)
    -> [Toast]
  {
    var room = screen.bounds.inset(by: Insets(leading: 2, bottom: 2, trailing: 2))
    let limit = Size(width: min(room.width, 40), height: Size.unbounded)
    let shadow = context.theme.elevation.overlay == .none ? 0 : 1
    var ids = IDCounter<Toast.ID>()
    let panels = toasts.map { context.subview($0, id: ids.number($0.id)) }
    if let top = screen.inlineHeight {
      // An inline app grows by just the rows that the stack needs.
      let bottom = panels.reduce(top - shadow) { $0 + $1.size(fitting: limit).height + shadow }
      room.size.height = min(bottom, screen.size.height)
    }
    var shown: [Toast] = []
    for (toast, panel) in zip(toasts, panels) {
      let height = panel.size(fitting: limit).height
      guard shown.isEmpty || height <= room.height else { break }
      let place = alignment.place(Size(width: limit.width, height: height), in: room)
      screen.draw(panel: panel, at: place, in: context)
      screen[place].onClick { remove(toast, in: context) }
      room.size.height -= height + shadow
      shown.append(toast)
    }
    return shown
  }

  private func scheduleRemoval(of shown: [Toast], in context: ViewContext) {
    let starts: Stored<StartTimes> = context.state([:])
    var earlier = starts.value
    starts.value = [:]
    for toast in shown {
      let start = earlier[toast.id]?.first ?? context.time
      earlier[toast.id] = earlier[toast.id].map { Array($0.dropFirst()) }
      starts.value[toast.id, default: []].append(start)
      guard let duration = toast.duration else { continue }
      if context.time - start >= duration {
        context.afterDrawing { remove(toast, in: context) }
      } else {
        context.redraw(after: start + duration - context.time)
      }
    }
  }

  /// Removes the oldest copy of `toast`.
  private func remove(_ toast: Toast, in context: ViewContext) {
    guard let index = toasts.wrappedValue.firstIndex(where: { $0.id == toast.id }) else { return }
    toasts.wrappedValue.remove(at: index)
    let starts: Stored<StartTimes> = context.state([:])
    starts.value[toast.id] = starts.value[toast.id].map { Array($0.dropFirst()) }
  }
}

extension Phrase {
  fileprivate static let dismissToast: Phrase = Phrase(
    "dismiss", es: "descartar", de: "ausblenden", ar: "تجاهل", hi: "हटाएँ")
}
