import Tintproof
import TintproofLog
import TintproofViews

/// Says what a ``LogViewer`` leaves out, and whether it follows. A click on a part changes it.
struct LogFilterBar: View {
  let browsing: LogBrowsing
  let count: Int
  let total: Int
  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    let query = browsing.query
    HStack(spacing: .md) {
      if query.level != .trace {
        filter("\(query.level.rawValue)+") { browsing.stepLevel(by: 1) }
      }
      if let category = query.category { filter(category, browsing.toggleCategory) }
      if let id = query.correlationID { filter("#\(id)", browsing.toggleRelated) }
      Text(count == total ? "\(total)" : "\(count)/\(total)").foreground(.muted).lineLimit(1)
      Badge(
        environment.localized(browsing.isFollowing ? .following : .paused),
        tone: browsing.isFollowing ? .success : nil, style: .subtle,
        icon: browsing.isFollowing ? .arrowDown : .remove
      )
      .onClick(browsing.toggleFollowing)
    }
    .padding(.trailing, .sm)
  }

  private func filter(_ name: String, _ action: @escaping @MainActor () -> Void) -> some View {
    Text(name).bold().foreground(.tone(.primary)).lineLimit(1).frame(maxWidth: 16).onClick(action)
  }
}
