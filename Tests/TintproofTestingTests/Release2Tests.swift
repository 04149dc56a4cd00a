import TestSupport
import Testing
import Tintproof
import TintproofTesting
import TintproofViews

/// The names and tags that snapshots give the roles of the second release. Never record it anew.
@MainActor
struct Release2Tests {
  @Test func aStoredSnapshotStillMatches() throws {
    let view = VStack {
      Text("let").foreground(.syntaxKeyword) + Text(" // why").foreground(.syntaxComment)
      Text("+ 1").foreground(.syntaxNumber).background(.diffAdded)
      Text("- 2").background(.diffRemovedStrong)
      Text("late").foreground(.tone(.error)).background(.tint(.error))
      Text("row").foreground(.muted).background(.tintedSelection)
      Text("   ").drawing { canvas, _, _ in canvas.fill(canvas.bounds, with: "█", stroke: .chart(2))
      }
    }
    let snapshots = Snapshots(folder: Checkout.root + "/Tests/Fixtures/Release2", record: false)
    try snapshots.assert(view, named: "snapshot", sizes: [Size(width: 12, height: 6)])
  }
}
