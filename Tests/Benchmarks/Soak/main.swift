import Foundation

let usage: String = "usage: swift run -c release SoakBenchmark [EVENTS [SEED [SECONDS]]]"
let numbers: [Int] = CommandLine.arguments.dropFirst().map { Int($0) ?? 0 }
guard numbers.count <= 3, numbers.allSatisfy({ $0 > 0 }) else {
  FileHandle.standardError.write(Data("\(usage)\n".utf8))
  exit(2)
}
let events: Int = numbers.first ?? 100_000
let seed: Int = numbers.dropFirst().first ?? 1
let timeLimit: Duration = .seconds(numbers.dropFirst(2).first ?? .max)

let soak: Soak = Soak(seed: UInt64(seed))
let start: ContinuousClock.Instant = .now
var readings: [Double] = []
var sent: Int = 0
while sent < events, start.duration(to: .now) < timeLimit {
  soak.step()
  sent += 1
  // The views' tasks, cancelled ones too, end only when they get a turn.
  await Task.yield()
  if sent.isMultiple(of: min(max(events / 20, 1), 500)) {
    let resident = try residentMebibytes()
    readings.append(resident)
    print(String(format: "%7d events %7.1f MiB", sent, resident))
    fflush(nil)
  }
}

// The first half fills the caches and loads each page's code.
let growth: Double = readings.last.map { $0 / readings[(readings.count - 1) / 2] - 1 } ?? .nan
let differingRows: [String] = soak.differencesFromAFreshCatalog()
print("\(sent) events with seed \(seed) in \(start.duration(to: .now).components.seconds) s")
print(String(format: "memory grew %.1f%% in the second half; 10%% is allowed", growth * 100))
print("\(differingRows.count) rows differ from a fresh drawing")
for row in differingRows { print(row) }
exit(growth <= 0.1 && differingRows.isEmpty ? 0 : 1)
