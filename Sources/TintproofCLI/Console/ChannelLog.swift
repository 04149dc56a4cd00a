import TintproofLog

/// Writes records among a channel's other lines. Standard error may be a file that holds other
/// output, so it cannot be opened again and treated as a log's own.
final class ChannelLog: LogDestination {
  private let channel: Channel

  init(_ channel: Channel) {
    self.channel = channel
  }

  func write(_ records: [LogRecord]) throws(Failure) {
    try channel.write(records.map { $0.json + "\n" }.joined())
  }
}
