import Observation
import TintproofViews

/// The screens that are pushed on a ``NavigationStack``, kept in step with the app's path.
@MainActor
@Observable
final class Navigator {
  struct Screen {
    /// Never reused, so a screen that is pushed again starts with fresh state.
    let id: Int
    let destination: Destination
    /// False for a screen that the path cannot hold: a link's own view, or another type of value.
    let isInPath: Bool
    /// The title of the link that opened it.
    var linkTitle: String?
  }

  enum Destination {
    case value(AnyHashable)
    case view(LinkedView)
  }

  static let rootID: Int = 0

  private(set) var screens: [Screen] = []
  /// How many times a new screen has come to the top.
  @ObservationIgnored private(set) var pushCount: Int = 0
  @ObservationIgnored private var lastID: Int = rootID
  @ObservationIgnored private var path: ErasedPath?

  /// Whether the top screen got there by a push, and not by going back.
  var isTopNew: Bool { screens.last?.id == lastID }

  /// Keeps the screens as far as they agree with `path`, and pushes the rest of it.
  func follow(_ path: ErasedPath?) {
    self.path = path
    var values = (path?.values() ?? [])[...]
    let kept = screens.prefix { screen in
      guard screen.isInPath, case .value(let shown) = screen.destination else { return true }
      // A value that holds NaN is not equal to itself, and would be pushed again in every frame.
      guard let next = values.first, next == shown || (next != next && shown != shown) else {
        return false
      }
      values.removeFirst()
      return true
    }
    guard kept.count < screens.count || !values.isEmpty else { return }
    screens = kept + values.map { makeScreen(.value($0), isInPath: true) }
    if !values.isEmpty { pushCount += 1 }
  }

  func push(_ destination: Destination, title: String?) {
    let earlierID = lastID
    if case .value(let value) = destination, path?.append(value) == true {
      follow(path)
    } else {
      screens.append(makeScreen(destination, isInPath: false))
      pushCount += 1
    }
    if lastID != earlierID { screens[screens.count - 1].linkTitle = title }
  }

  /// Removes a screen and those above it. Nothing happens if it has already gone.
  func dismiss(_ id: Int) {
    follow(path)
    guard let index = screens.firstIndex(where: { $0.id == id }) else { return }
    let removed = screens[index...].filter(\.isInPath)
    // The path has the last word on its own screens, since a binding may refuse a change.
    screens.replaceSubrange(index..., with: removed)
    if !removed.isEmpty { path?.removeLast(removed.count) }
  }

  private func makeScreen(_ destination: Destination, isInPath: Bool) -> Screen {
    lastID += 1
    return Screen(id: lastID, destination: destination, isInPath: isInPath)
  }
}

/// The view that a link opens. The link renews it in each frame, so it shows current values.
@MainActor
final class LinkedView {
  var content: () -> AnyView = { AnyView(EmptyView()) }
}

/// An app's binding to an array of any type of value.
@MainActor
struct ErasedPath {
  let values: () -> [AnyHashable]
  /// Returns false if the value is of another type.
  let append: (AnyHashable) -> Bool
  let removeLast: (Int) -> Void

  init<Value: Hashable>(_ path: Binding<[Value]>) {
    values = { path.wrappedValue.map { AnyHashable($0) } }
    append = { value in
      guard let value = value.base as? Value else { return false }
      path.wrappedValue.append(value)
      return true
    }
    removeLast = { path.wrappedValue.removeLast($0) }
  }
}
