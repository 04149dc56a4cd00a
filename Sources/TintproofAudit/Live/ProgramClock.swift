import TintproofSystem

/// The time that a program has had, which leaves out its waits for a processor.
///
/// On a busy machine, a program may be silent only because it has not been run yet. Waits that are
/// measured on this clock stretch with the load, and so end on the same screen.
struct ProgramClock {
  /// If this process is itself delayed, it cannot know what the program did in the meantime.
  private static let longestIdleTick: Duration = .milliseconds(50)
  /// A busy program's time passes at no less than one part in this many, so every wait ends.
  private static let greatestSlowdown: Int = 20

  /// How long all of the program's threads have been asleep.
  private(set) var idleTime: Duration = .zero
  /// How long it has been working.
  private(set) var busyTime: Duration = .zero
  private(set) var isBusy: Bool = true

  private var lastTick: ContinuousClock.Instant = .now
  private var processorTime: Duration = .zero

  var now: Duration { idleTime + busyTime }

  mutating func tick(_ activity: ProcessActivity) {
    let instant = ContinuousClock.now
    let elapsed = lastTick.duration(to: instant)
    if activity.isBusy {
      let used = activity.processorTime - processorTime
      busyTime += min(elapsed, max(used, elapsed / Self.greatestSlowdown))
    } else {
      idleTime += min(elapsed, Self.longestIdleTick)
    }
    isBusy = activity.isBusy
    lastTick = instant
    processorTime = activity.processorTime
  }
}
