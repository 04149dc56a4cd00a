import Synchronization

/// The lowest level that a category keeps. Its loggers share it, and read it without a lock.
@usableFromInline
final class Threshold: Sendable {
  @usableFromInline let rank: Atomic<UInt8> = Atomic(.max)
  /// Without a live console, private values go no further than the call.
  let wantsPrivateValues: Atomic<Bool> = Atomic(false)

  @inlinable
  func admits(_ level: LogLevel) -> Bool { level.rank >= rank.load(ordering: .relaxed) }

  /// Nil keeps nothing.
  func set(_ level: LogLevel?) { rank.store(level?.rank ?? .max, ordering: .relaxed) }
}
