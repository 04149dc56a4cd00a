import Observation
import TintproofTesting
import TintproofViews

/// Rows to scroll through, and a count of the work done on them.
@MainActor
@Observable
final class ScrollModel {
  var ids: [Int]
  var position: ScrollPosition
  var heights: [Int: Int] = [:]
  @ObservationIgnored var work: Int = 0

  init(count: Int, position: ScrollPosition = .top) {
    ids = Array(0..<count)
    self.position = position
  }

  var binding: Binding<ScrollPosition> { Bindable(wrappedValue: self).position }

  /// A row whose lines read `7.0`, `7.1` and so on.
  func row(_ id: Int, height: Int = 1) -> Text {
    work += 1
    return Text((0..<heights[id, default: height]).map { "\(id).\($0)" }.joined(separator: "\n"))
  }
}

/// Builds its content again in each frame.
struct Rebuilt<Content: View>: View {
  @ViewBuilder let content: () -> Content

  var body: some View { content() }
}

extension TestScreen {
  convenience init(width: Int = 14, height: Int, @ViewBuilder content: @escaping () -> some View) {
    self.init(Rebuilt(content: content), size: Size(width: width, height: height))
  }

  /// The first word of each line, which leaves out the scroll bar.
  var column: [String] { frame.lines.map { String($0.prefix { $0 != " " }) } }

  func wheel(_ action: Mouse.Action, modifiers: Key.Modifiers = []) {
    send(.mouse(Mouse(action, at: .zero, modifiers: modifiers)))
  }
}
