import Tintproof
import TintproofLog
import TintproofViews

/// All of one record.
struct LogDetails: View {
  let record: LogRecord

  var body: some View {
    let record = record.revealingPrivateValues
    let fields =
      record.metadata + (record.correlationID.map { [LogRecord.Field("correlation", $0)] } ?? [])
    VStack(spacing: .md) {
      HStack {
        record.level.icon.foreground(record.level.ink)
        Text(record.level.rawValue).foreground(record.level.ink)
          + Text("  \(record.category)  \(record.time.localDate) \(record.time.localTimeOfDay)")
          .foreground(
            .muted)
      }
      Text(record.message)
      if !fields.isEmpty {
        Grid(columns: [nil, .fill], rowSpacing: Space.none) {
          ForEach(fields.indices, id: \.self) { index in
            Text(fields[index].key).foreground(.muted).frame(maxWidth: 24)
            Text(fields[index].value)
          }
        }
      }
    }
  }
}
