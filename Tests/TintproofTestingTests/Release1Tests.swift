import TestSupport
import Testing
import Tintproof
import TintproofTesting
import TintproofViews

/// People keep snapshots in their own repositories, so a later release must write the same bytes for
/// the same cells. Never record this one anew.
@MainActor
struct Release1Tests {
  @Test func aStoredSnapshotStillMatches() throws {
    let view = VStack {
      Text("Total ") + Text("due").foreground(.muted) + Text(" 請求 é")
      Text("b").bold() + Text("i").italic() + Text("u").underline() + Text("s").strikethrough()
      Text("late").foreground(.tone(.error)).background(.raised)
      Text("a b").background(.selection)
      Text("pay").background(.fill(.primary))
      Text("  ").drawing { canvas, _, _ in canvas.fill(canvas.bounds, swatch: "#d9480f") }
      Text("   ").drawing { canvas, _, _ in canvas.drawLine(along: .horizontal, style: .light) }
    }
    let snapshots = Snapshots(folder: Checkout.root + "/Tests/Fixtures/Release1", record: false)
    try snapshots.assert(view, named: "snapshot", sizes: [Size(width: 18, height: 7)])
  }
}
