import Foundation

/// What a piece of work took.
struct Cost {
  let seconds: Double
  /// Of all threads. Unlike ``seconds``, it does not grow when the machine is busy.
  let cpuSeconds: Double

  init(of work: () throws -> Void) rethrows {
    let start = ContinuousClock.now
    let cpu = clock()
    try work()
    seconds = (.now - start) / .seconds(1)
    cpuSeconds = Double(clock() - cpu) / 1e6
  }

  /// The most memory that this process has held.
  static var peakMebibytes: Double {
    var usage = rusage()
    #if canImport(Darwin)
      getrusage(RUSAGE_SELF, &usage)
      return Double(usage.ru_maxrss) / 1_048_576
    #else
      getrusage(RUSAGE_SELF.rawValue, &usage)
      return Double(usage.ru_maxrss) / 1024
    #endif
  }
}
